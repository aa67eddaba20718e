//! The one way for markup to reach the page. Anything else that is shown is text, or a view.

use leptos::attr::Attribute;
use leptos::tachys::html::element::inner_html;
use maud::Markup;

/// Fills an element with a drawing, as in `<svg {..drawn(move || chart())} />`.
pub fn drawn(draw: impl Fn() -> Markup + Send + Sync + 'static) -> impl Attribute {
    inner_html(move || draw().into_string())
}

pub fn drawn_once(drawing: Markup) -> impl Attribute {
    inner_html(drawing.into_string())
}
