//! Finds what a click landed on, for a listener that serves a whole drawing or page.

use std::str::FromStr;

use leptos::ev::MouseEvent;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// Returns the innermost element around the click that matches `selector`.
pub fn clicked(event: &MouseEvent, selector: &str) -> Option<Element> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    target.closest(selector).ok()?
}

/// Parses `attribute` of the innermost element around the click that has it. For example, a click inside
/// `<g data-step="7">` gives 7 for `data-step`.
pub fn clicked_value<T: FromStr>(event: &MouseEvent, attribute: &str) -> Option<T> {
    let element = clicked(event, &format!("[{attribute}]"))?;
    element.get_attribute(attribute)?.parse().ok()
}
