//! The keyboard.

use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::handle::{Watch, WatchDialog};
use crate::replay::Goto;
use crate::site::board::is_page_key;
use crate::site::watch::model::{Motion, Speed, State, Way};

/// Keys, with spaces between, and what they do.
pub const HELP: [(&str, &str); 9] = [
    ("Space", "Play or pause"),
    ("← →", "Step back or forward"),
    (
        "↑ ↓",
        "Step by more or by less: line, node, layer, iteration",
    ),
    (
        "PageUp PageDown",
        "Step, or go through the tour: a clicker's keys",
    ),
    ("Home End", "Restart, or run to the end"),
    ("+ −", "Faster or slower"),
    (
        "N P",
        "Next or previous cut, prune, duplicate, meeting or cutoff change",
    ),
    ("Esc", "Cancel a long search"),
    ("?", "This help"),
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

pub fn listen(watch: Watch) {
    let listener = window_event_listener(keydown, move |event| {
        if !is_ours(&event) {
            return;
        }
        if let Some(action) = action(&event.key()) {
            event.prevent_default();
            watch.act(action);
        } else if event.key() == "?" {
            watch.dialog.set(Some(WatchDialog::Help));
        }
    });
    on_cleanup(move || listener.remove());
}
