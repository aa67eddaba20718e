//! Zooming, panning and choosing a dot, by pointer and by keyboard.

use lastpeg_drawing::geometry::Point;
use lastpeg_kernel::Packed;
use lastpeg_models::map::{ArrowKey, Camera, Viewport};
use leptos::ev::{self, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Element;

use super::SceneSource;
use crate::site::urls::{is_embedded, root};

pub const KEYS: &str = "Arrows choose a dot, Enter goes to its step, and + and − zoom.";

/// A pointer that moves no more than this many pixels counts as a click rather than a drag.
const SLOP: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct MapControls {
    pub source: SceneSource,
    pub viewport: Memo<Option<Viewport>>,
    pub camera: RwSignal<Camera>,
    pub on_choose: Callback<Option<Packed>>,
    pub on_follow: Option<Callback<()>>,
}

/// The pointers that are down, and the total distance that they have moved.
#[derive(Default)]
struct Touches {
    pointers: Vec<(i32, Point)>,
    travelled: f32,
}

fn point_of(event: &MouseEvent, plot: &Element) -> Point {
    let bounds = plot.get_bounding_client_rect();
    Point {
        x: (f64::from(event.client_x()) - bounds.left()) as f32,
        y: (f64::from(event.client_y()) - bounds.top()) as f32,
    }
}

fn shares(viewport: &Viewport, point: Point) -> [f32; 2] {
    [
        point.x / viewport.size.width,
        point.y / viewport.size.height,
    ]
}

/// Zooms on the chosen dot, or else on the current node, or else on the middle.
pub fn zoom_on_chosen(
    source: SceneSource,
    viewport: Memo<Option<Viewport>>,
    camera: RwSignal<Camera>,
    factor: f32,
) {
    let anchor = untrack(|| {
        let viewport = viewport.get()?;
        let place = source.with(|scene| {
            let current = scene.current().map(|pegs| scene.projection.stored(pegs));
            Some(scene.projection.place(scene.settings.chosen.or(current)?))
        })??;
        let point = Some(viewport.point(place)).filter(|&point| viewport.is_in_view(point, 0.0))?;
        Some(shares(&viewport, point))
    });
    camera.update(|camera| *camera = camera.zoomed(factor, anchor.unwrap_or([0.5; 2])));
}

impl MapControls {
    fn move_camera(self, change: impl FnOnce(Camera, &Viewport) -> Camera) {
        if let Some(viewport) = self.viewport.get_untracked() {
            self.camera
                .update(|camera| *camera = change(*camera, &viewport));
        }
    }

    fn drag(self, touches: &mut Touches, id: i32, to: Point) {
        let Some(place) = touches.pointers.iter().position(|each| each.0 == id) else {
            return;
        };
        let from = std::mem::replace(&mut touches.pointers[place].1, to);
        touches.travelled += (to - from).length();
        match touches.pointers.iter().find(|each| each.0 != id) {
            Some(&(_, other)) => {
                let factor = (to - other).length() / (from - other).length().max(1.0);
                self.move_camera(|camera, viewport| {
                    let zoomed = camera.zoomed(factor, shares(viewport, (from + other) * 0.5));
                    zoomed.panned(shares(viewport, (to - from) * 0.5))
                });
            }
            None if touches.travelled > SLOP && self.camera.get_untracked().zoom > 1.0 => {
                self.move_camera(|camera, viewport| camera.panned(shares(viewport, to - from)));
            }
            None => {}
        }
    }

    fn press(self, point: Point) {
        let dot = untrack(|| {
            let viewport = self.viewport.get()?;
            self.source.with(|scene| scene.dot_at(&viewport, point))?
        });
        self.on_choose.run(dot);
    }

    /// Zooms with the wheel if Ctrl is set, which is also how browsers report a pinch. A plain wheel zooms
    /// only if the page cannot scroll and is not embedded.
    fn wheel(self, event: &WheelEvent, plot: &Element) {
        let can_scroll = is_embedded() || root().scroll_height() > root().client_height();
        if event.ctrl_key() || !can_scroll {
            event.prevent_default();
            let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
            let factor = (-pixels.clamp(-100.0, 100.0) as f32 / 200.0).exp2();
            let anchor = point_of(event, plot);
            self.move_camera(|camera, viewport| camera.zoomed(factor, shares(viewport, anchor)));
        }
    }

    /// Chooses the next dot in the arrow's direction, and brings it into view. If no dot is chosen yet, it
    /// chooses the current node or else the start.
    fn walk(self, arrow: ArrowKey, skip: f32) {
        let next = untrack(|| {
            self.source.with(|scene| {
                let first = scene.current().unwrap_or(scene.projection.problem.start());
                let dot = match scene.settings.chosen {
                    Some(from) => scene.dot_beside(from, arrow, skip).unwrap_or(from),
                    None => scene.projection.stored(first),
                };
                (dot, scene.projection.place(dot))
            })
        });
        if let Some((dot, place)) = next {
            self.on_choose.run(Some(dot));
            self.move_camera(|camera, viewport| {
                let point = viewport.point(place);
                match viewport.is_in_view(point, -20.0) {
                    true => camera,
                    false => camera.panned(shares(viewport, point).map(|share| 0.5 - share)),
                }
            });
        }
    }

    fn key(self, event: &KeyboardEvent) {
        let skip = if event.shift_key() { 0.05 } else { 0.0 };
        let has_chosen = untrack(|| self.source.with(|scene| scene.settings.chosen.is_some()));
        let zoom = |factor| zoom_on_chosen(self.source, self.viewport, self.camera, factor);
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" => self.walk(ArrowKey::Left, skip),
            "ArrowRight" => self.walk(ArrowKey::Right, skip),
            "ArrowUp" => self.walk(ArrowKey::Up, skip),
            "ArrowDown" => self.walk(ArrowKey::Down, skip),
            "Enter" => self.on_follow.iter().for_each(|follow| follow.run(())),
            "Escape" if has_chosen == Some(true) => self.on_choose.run(None),
            "+" | "=" => zoom(2.0),
            "-" | "_" => zoom(0.5),
            "0" => self.camera.set(Camera::default()),
            _ => return,
        }
        event.prevent_default();
        event.stop_propagation();
    }
}

pub fn listen(plot: NodeRef<Div>, controls: MapControls) {
    let touches = StoredValue::new(Touches::default());
    plot.on_load(move |plot| {
        let lift = move |event: &PointerEvent| {
            let mut touches = touches.write_value();
            let count = touches.pointers.len();
            touches.pointers.retain(|each| each.0 != event.pointer_id());
            count == 1 && touches.pointers.is_empty() && touches.travelled <= SLOP
        };
        let element = StoredValue::new_local(plot.clone());
        let at = move |event: &MouseEvent| point_of(event, &element.read_value());
        let listeners = (
            // A click must not focus the map, or the arrow keys would stop stepping through the run.
            plot.on(ev::mousedown, |event| event.prevent_default()),
            plot.on(ev::pointerdown, move |event| {
                if event.button() == 0 {
                    _ = element.read_value().set_pointer_capture(event.pointer_id());
                    let mut touches = touches.write_value();
                    touches.travelled = touches.pointers.len() as f32 * 2.0 * SLOP;
                    touches.pointers.push((event.pointer_id(), at(&event)));
                }
            }),
            plot.on(ev::pointermove, move |event| {
                controls.drag(&mut touches.write_value(), event.pointer_id(), at(&event));
            }),
            plot.on(ev::pointerup, move |event| {
                if lift(&event) {
                    controls.press(at(&event));
                }
            }),
            plot.on(ev::pointercancel, move |event| _ = lift(&event)),
            plot.on(ev::dblclick, move |event| {
                controls.move_camera(|camera, viewport| {
                    camera.zoomed(2.0, shares(viewport, at(&event)))
                });
            }),
            plot.on(ev::wheel, move |event| {
                controls.wheel(&event, &element.read_value())
            }),
            plot.on(ev::keydown, move |event| controls.key(&event)),
        );
        StoredValue::new_local(listeners);
    });
}
