//! Decides which key presses move the cursor, and which are for the page.

use leptos::ev::KeyboardEvent;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// The column and row step that a key asks for.
pub fn direction(event: &KeyboardEvent) -> Option<(i32, i32)> {
    if is_shortcut(event) {
        return None;
    }
    match event.key().to_ascii_lowercase().as_str() {
        "arrowleft" | "a" => Some((-1, 0)),
        "arrowright" | "d" => Some((1, 0)),
        "arrowup" | "w" => Some((0, -1)),
        "arrowdown" | "s" => Some((0, 1)),
        _ => None,
    }
}

fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// Whether the page may handle this key: it is not a browser shortcut, it was not pressed in a
/// field or a dialog, and no other listener has handled it.
pub fn is_page_key(event: &KeyboardEvent) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let keeper = "input:not([type=checkbox]), textarea, select, [contenteditable], dialog";
    let is_kept = target.is_some_and(|element| matches!(element.closest(keeper), Ok(Some(_))));
    !is_kept && !is_shortcut(event) && !event.default_prevented()
}
