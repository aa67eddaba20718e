//! The map as a component: a canvas for the dots, with SVG over it.

mod canvas;
mod gestures;
mod measuring;

use std::sync::Arc;

use lastpeg_kernel::Packed;
use lastpeg_map::MapKind;
use lastpeg_models::map::draw::{annotations, graph, step_marks};
use lastpeg_models::map::{Camera, MapScene, Viewport, describe_node, map_table, place_labels};
use lastpeg_puzzle::{Problem, counted};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use maud::{Markup, html};

use crate::site::ui::{Button, Icon, When, action, drawn, memo};

/// A function that draws one layer of SVG over the map.
pub type DrawLayer = dyn Fn(MapScene, &Viewport) -> Markup + Send + Sync;
type LendScene = dyn Fn(&mut dyn FnMut(MapScene)) + Send + Sync;

/// Gives borrowed access to the scene that a map should show, if there is one yet. Reading it in a reactive
/// context subscribes to its changes.
#[derive(Clone, Copy)]
pub struct SceneSource(StoredValue<Arc<LendScene>>);

impl SceneSource {
    pub fn new(lend: impl Fn(&mut dyn FnMut(MapScene)) + Send + Sync + 'static) -> SceneSource {
        SceneSource(StoredValue::new(Arc::new(lend)))
    }

    pub fn with<T>(self, mut of: impl FnMut(MapScene) -> T) -> Option<T> {
        let mut result = None;
        self.0.try_get_value()?(&mut |scene| result = Some(of(scene)));
        result
    }
}

#[component]
pub fn MapView(
    source: SceneSource,
    /// The zoom and pan, which several maps may share.
    camera: RwSignal<Camera>,
    /// Receives the dot that the user chooses, or `None` to clear the choice. Without this callback, the
    /// map is not interactive.
    #[prop(optional)]
    on_choose: Option<Callback<Option<Packed>>>,
    /// Called when the user presses Enter, to go to the step that expanded the chosen dot.
    #[prop(optional)]
    on_follow: Option<Callback<()>>,
    /// Whether the run is playing. The table for screen readers is not updated while it is.
    is_playing: Signal<bool>,
    /// Draws marks of the page's own, over everything else.
    #[prop(optional_no_strip)]
    marks: Option<Box<DrawLayer>>,
    #[prop(into, default = "Map of the search".into())] label: String,
) -> impl IntoView {
    let (plot, covered, canvas) = (
        NodeRef::<Div>::new(),
        NodeRef::<Div>::new(),
        NodeRef::<Canvas>::new(),
    );
    let size = measuring::plot_size(plot, covered);
    // Fitting the map and placing its labels are expensive, so they are redone only when the run or the
    // size changes.
    let run = Memo::new(move |_| {
        source.with(|scene| {
            (
                scene.projection.problem,
                scene.options,
                scene.settings.has_lower_band,
                scene.settings.labelling,
            )
        })
    });
    let fitted = Memo::new(move |_| {
        let size = run.get().and(size.get())?;
        untrack(|| {
            source.with(|scene| {
                let viewport = Viewport::fitted(scene, size);
                let labels = place_labels(scene, &viewport);
                (viewport, labels)
            })
        })
    });
    let viewport = Memo::new(move |_| Some(fitted.read().as_ref()?.0.seen_by(camera.get())));
    Effect::new(move |last: Option<Option<Problem>>| {
        let problem = run.get().map(|run| run.0).or(last.flatten());
        if last.flatten().is_some_and(|last| Some(last) != problem) {
            camera.set(Camera::default());
        }
        problem
    });
    canvas::keep_painted(canvas, source, viewport);

    let layer = move |draw: Box<DrawLayer>| {
        drawn(move || {
            let viewport = viewport.read();
            let markup = viewport
                .as_ref()
                .and_then(|viewport| source.with(|scene| draw(scene, viewport)));
            markup.unwrap_or_default()
        })
    };
    let lasting = layer(Box::new(move |scene, viewport| {
        let fitted = fitted.read();
        let labels = fitted.as_ref().map_or(&[][..], |fitted| &fitted.1);
        html! {
            @if scene.kind() == MapKind::Graph { (graph(scene, viewport)) }
            (annotations(scene, viewport, labels))
        }
    }));
    let rows = Memo::new(move |last: Option<&Option<_>>| match last {
        Some(last) if is_playing.get() => last.clone(),
        _ => source.with(map_table),
    });
    let chosen = memo(move || source.with(chosen_in_words).flatten().unwrap_or_default());
    let is_zoomed = memo(move || camera.get().zoom > 1.0);
    let zoom =
        move |factor| action(move || gestures::zoom_on_chosen(source, viewport, camera, factor));
    if let Some(on_choose) = on_choose {
        gestures::listen(
            plot,
            gestures::MapControls {
                source,
                viewport,
                camera,
                on_choose,
                on_follow,
            },
        );
    }
    let is_interactive = on_choose.is_some();
    view! {
        <div
            class="map"
            data-stat="map"
            data-kind=memo(move || source.with(kind_name))
            data-drawn=memo(move || source.with(|scene| scene.drawn().to_string()))
        >
            <div
                class=move || if is_zoomed.get() { "map-plot is-zoomed" } else { "map-plot" }
                node_ref=plot
                tabindex=is_interactive.then_some("0")
                role=if is_interactive { "application" } else { "img" }
                aria-label=if is_interactive { format!("{label}. {}", gestures::KEYS) } else { label }
            >
                <canvas node_ref=canvas aria-hidden="true" />
                <svg aria-hidden="true" {..lasting} />
                <svg aria-hidden="true" {..layer(Box::new(step_marks))} />
                {marks.map(|marks| view! { <svg aria-hidden="true" {..layer(marks)} /> })}
                <div class="map-covered" node_ref=covered />
                <p class="map-keys" aria-hidden="true">{gestures::KEYS}</p>
            </div>
            <When shown=memo(move || is_interactive)>
                <div class="map-zoom">
                    <When shown=is_zoomed>
                        <Button on_press=action(move || camera.set(Camera::default()))>"Whole map"</Button>
                        <Button label="Zoom out" on_press=zoom(0.5)><Icon path="M5 12h14" /></Button>
                    </When>
                    <Button label="Zoom in" on_press=zoom(2.0)><Icon path="M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5L21 21M8 10.5h5M10.5 8v5" /></Button>
                </div>
            </When>
            <p class="visually-hidden" role="status">{chosen}</p>
            <div class="visually-hidden" {..drawn(move || rows.get().map(table).unwrap_or_default())} />
        </div>
    }
}

fn kind_name(scene: MapScene) -> &'static str {
    match scene.kind() {
        MapKind::Graph => "graph",
        MapKind::Dots => "dots",
        MapKind::Cloud if scene.explored.sampling() > 1 => "sample",
        MapKind::Cloud => "cloud",
    }
}

fn chosen_in_words(scene: MapScene) -> Option<String> {
    let position = scene.settings.chosen?;
    let pegs = scene.projection.packing.unpack(position);
    let count = counted(pegs.len(), "peg");
    Some(format!(
        "{count} on {pegs}. {}",
        describe_node(scene, position)
    ))
}

fn table((headings, rows): (&[&str], Vec<Vec<String>>)) -> Markup {
    html! {
        table {
            caption { "The map in numbers" }
            thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
            tbody { @for row in rows {
                tr { th scope="row" { (row[0]) } @for cell in &row[1..] { td { (cell) } } }
            } }
        }
    }
}
