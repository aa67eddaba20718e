//! Inserts generated markup into the page. Components insert raw markup only through these functions.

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
