//! The keyboard.

use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::Session;
use super::model::{Motion, Speed, State, Way};
use crate::replay::Goto;
use crate::site::board::is_page_key;

pub const HELP: [(&str, &str); 9] = [
    ("<kbd>Space</kbd>", "Play or pause"),
    ("<kbd>←</kbd> <kbd>→</kbd>", "Step back or forward"),
    (
        "<kbd>↑</kbd> <kbd>↓</kbd>",
        "Step by more or by less: line, node, layer, iteration",
    ),
    (
        "<kbd>PageUp</kbd> <kbd>PageDown</kbd>",
        "Step, or go through the tour: a clicker's keys",
    ),
    (
        "<kbd>Home</kbd> <kbd>End</kbd>",
        "Restart, or run to the end",
    ),
    ("<kbd>+</kbd> <kbd>−</kbd>", "Faster or slower"),
    (
        "<kbd>N</kbd> <kbd>P</kbd>",
        "Next or previous cut, prune, duplicate, meeting or cutoff change",
    ),
    ("<kbd>Esc</kbd>", "Cancel a long search"),
    ("<kbd>?</kbd>", "This help"),
];

fn action(key: &str) -> Option<fn(&mut State)> {
    Some(match key {
        " " => State::toggle_play,
        "ArrowLeft" => |state| state.advance(Way::Back),
        "ArrowRight" => |state| state.advance(Way::On),
        "ArrowUp" => |state| state.shift_grain(1),
        "ArrowDown" => |state| state.shift_grain(-1),
        "PageUp" => |state| state.turn_page(Way::Back),
        "PageDown" => |state| state.turn_page(Way::On),
        "Home" => |state| state.go(Motion::step(0)),
        "End" => |state| state.go(Motion::To(Goto::END)),
        "+" | "=" => |state| state.speed = Speed::at(state.speed.place() + 1),
        "-" | "_" => |state| state.speed = Speed::at(state.speed.place().saturating_sub(1)),
        "n" | "N" => |state| state.find(Way::On),
        "p" | "P" => |state| state.find(Way::Back),
        "Escape" => State::cancel,
        _ => return None,
    })
}

/// Whether the focused control has no better use for the key.
fn is_ours(event: &KeyboardEvent) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let within = |selector| {
        target
            .as_ref()
            .is_some_and(|t| matches!(t.closest(selector), Ok(Some(_))))
    };
    let key = event.key();
    match key.as_str() {
        _ if within("dialog") || event.ctrl_key() || event.meta_key() || event.alt_key() => false,
        // A clicker must work wherever the focus was left.
        "PageUp" | "PageDown" => true,
        " " if within("button, summary") => false,
        "ArrowUp" | "ArrowDown" if within(".scrolls") => false,
        // The timeline's own notches are not whole steps.
        _ if within(".timeline") => true,
        _ if within("[type=range], [type=radio]") => !key.starts_with("Arrow"),
        _ => is_page_key(event),
    }
}

pub fn listen(session: Session) {
    let listener = window_event_listener(keydown, move |event| {
        if !is_ours(&event) {
            return;
        }
        if let Some(action) = action(&event.key()) {
            event.prevent_default();
            session.act(action);
        } else if let ("?", Ok(Some(help))) = (
            event.key().as_str(),
            document().query_selector("button.help"),
        ) {
            help.unchecked_into::<HtmlElement>().click();
        }
    });
    on_cleanup(move || listener.remove());
}
