//! Tracks the map's size and the current theme's colours, which must be read from the browser.

use lastpeg_models::map::draw::{Palette, Rgb};
use lastpeg_models::map::{PlotSize, Rect};
use lastpeg_theory::PerSide;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit, ResizeObserver};

use crate::site::urls::root;

/// Keeps an observer's callback alive, and disconnects the observer when dropped with its reactive owner.
struct Observation {
    _callback: Closure<dyn Fn()>,
    stop: Box<dyn Fn()>,
}

impl Drop for Observation {
    fn drop(&mut self) {
        (self.stop)();
    }
}

fn observe(
    callback: impl Fn() + 'static,
    start: impl FnOnce(js_sys::Function) -> Option<Box<dyn Fn()>>,
) {
    let callback = Closure::<dyn Fn()>::new(callback);
    let stop = start(callback.as_ref().clone().unchecked_into());
    StoredValue::new_local(stop.map(|stop| Observation {
        _callback: callback,
        stop,
    }));
}

fn computed(element: &Element, property: &str) -> Option<String> {
    let style = window().get_computed_style(element).ok()??;
    style.get_property_value(property).ok()
}

/// Tracks the map's size, which is `None` while the map is hidden. `covered` is an empty element that the
/// style sheet places over the part of the map that the board hides.
pub fn plot_size(plot: NodeRef<Div>, covered: NodeRef<Div>) -> Memo<Option<PlotSize>> {
    let size = RwSignal::new(None);
    Effect::new(move || {
        let Some((plot, covered)) = plot.get().zip(covered.get()) else {
            return;
        };
        let elements = [plot.clone(), covered.clone()];
        let update = move || _ = size.try_set(measure(&plot, &covered));
        observe(update, |callback| {
            let observer = ResizeObserver::new(&callback).ok()?;
            elements
                .iter()
                .for_each(|element| observer.observe(element));
            Some(Box::new(move || observer.disconnect()))
        });
    });
    Memo::new(move |_| size.get())
}

/// Measures the map with `offset_*`, which ignores the CSS transform that shrinks the map in the film view.
fn measure(plot: &HtmlElement, covered: &HtmlElement) -> Option<PlotSize> {
    let (left, top) = (covered.offset_left() as f32, covered.offset_top() as f32);
    let covered = Rect {
        left,
        top,
        right: left + covered.offset_width() as f32,
        bottom: top + covered.offset_height() as f32,
    };
    let size = PlotSize {
        width: plot.offset_width() as f32,
        height: plot.offset_height() as f32,
        em: computed(plot, "font-size")?
            .trim_end_matches("px")
            .parse()
            .ok()?,
        covered: (covered.width() > 0.0).then_some(covered),
    };
    (size.width > 0.0 && size.height > 0.0).then_some(size)
}

/// Returns a trigger that fires whenever the theme may have changed.
pub fn theme_changes() -> Trigger {
    let changes = Trigger::new();
    observe(
        move || changes.notify(),
        |callback| {
            let (observer, options) = (
                MutationObserver::new(&callback).ok()?,
                MutationObserverInit::new(),
            );
            options.set_attribute_filter(&js_sys::Array::of1(&"data-theme".into()));
            observer.observe_with_options(&root(), &options).ok()?;
            let system = window()
                .match_media("(prefers-color-scheme: dark)")
                .ok()??;
            system.set_onchange(Some(&callback));
            Some(Box::new(move || {
                observer.disconnect();
                system.set_onchange(None);
            }))
        },
    );
    changes
}

/// Reads the style sheet's `--map-*` colours, by setting each as the `color` of `probe` and reading the
/// computed value. `probe` must show no text.
pub fn palette(probe: &HtmlElement) -> Palette {
    let colour = |name: &str| -> Rgb {
        _ = probe
            .style()
            .set_property("color", &format!("var(--map-{name})"));
        let rgb = computed(probe, "color").unwrap_or_default();
        let mut channels = rgb
            .split(['(', ',', ')'])
            .filter_map(|part| part.trim().parse().ok());
        [(); 3].map(|()| channels.next().unwrap_or(0))
    };
    Palette {
        paper: colour("paper"),
        not_expanded: colour("not-expanded"),
        repeated: colour("repeated"),
        sides: PerSide::new(|side| colour(side.name())),
        dense: PerSide::new(|side| colour(&format!("{side}-dense"))),
    }
}
