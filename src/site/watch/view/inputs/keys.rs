//! Handles the page's keyboard shortcuts.

use lastpeg_models::watch::course;
use lastpeg_models::watch::{Direction, Motion, State, StepSize};
use lastpeg_replay::Goto;
use leptos::ev::{KeyboardEvent, change, keydown, keyup};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlSelectElement};

use crate::site::board::is_page_key;
use crate::site::watch::view::handle::{Watch, WatchDialog};

/// The rows of the help table: key names separated by spaces, and what those keys do.
pub const HELP: [(&str, &str); 11] = [
    ("Space", "Play or pause"),
    ("← →", "Step back or forward"),
    (
        "↑ ↓",
        "Step by more or by less: line, node, layer, iteration, event",
    ),
    (
        "PageUp PageDown",
        "Step, or go through the course: a clicker's keys",
    ),
    (
        "E",
        "Next event: a new iteration, a better solution, or the proof",
    ),
    (
        "Tab",
        "On the map, the arrows choose a dot, Enter goes to its step, and + − 0 zoom",
    ),
    ("Home End", "Restart, or run to the end"),
    ("+ −", "Faster or slower"),
    (
        "N P",
        "Next or previous cut, or whatever else is chosen to find",
    ),
    ("Esc", "Cancel a long search, or put a panel back"),
    ("?", "This help"),
];

fn action(key: &str) -> Option<fn(&mut State)> {
    Some(match key {
        " " => State::toggle_play,
        "ArrowLeft" => |state| state.advance(Direction::Back),
        "ArrowRight" => |state| state.advance(Direction::Forward),
        "ArrowUp" => |state| state.set_step_size(state.step_size.shifted(1)),
        "ArrowDown" => |state| state.set_step_size(state.step_size.shifted(-1)),
        "PageUp" => |state| course::turn_page(state, Direction::Back),
        "PageDown" => |state| course::turn_page(state, Direction::Forward),
        "Home" => |state| state.go(Motion::step(0)),
        "End" => |state| state.go(Motion::To(Goto::END)),
        "+" | "=" => |state| state.shift_speed(Direction::Forward),
        "-" | "_" => |state| state.shift_speed(Direction::Back),
        "e" | "E" => |state| state.go(Motion::By(StepSize::Event, Direction::Forward)),
        "n" | "N" => |state| state.find(Direction::Forward),
        "p" | "P" => |state| state.find(Direction::Back),
        "Escape" => |state| {
            (state.zoomed, state.chosen) = (None, None);
            state.cancel();
        },
        _ => return None,
    })
}

/// Returns whether the page should handle the key, rather than leave it to the focused control.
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
        // A presentation clicker sends these keys, and must work wherever the focus is.
        "PageUp" | "PageDown" => true,
        " " if within("button, summary") => false,
        "ArrowUp" | "ArrowDown" if within(".scrolls") => false,
        // A focused `<select>` keeps only Up and Down. Most other keys would also change its value by
        // accident.
        _ if within("select") => !matches!(key.as_str(), "ArrowUp" | "ArrowDown"),
        // The slider's own arrow keys would move it by a notch, which does not correspond to one step.
        _ if within(".timeline") => true,
        _ if within("[type=range], [type=radio]") => !key.starts_with("Arrow"),
        _ => is_page_key(event),
    }
}

fn is_behind(watch: Watch, event: &KeyboardEvent) -> bool {
    const STALE_MILLIS: f64 = 100.0;
    let age = window()
        .performance()
        .map_or(0.0, |clock| clock.now() - event.time_stamp());
    age > STALE_MILLIS || watch.peek(State::is_seeking)
}

/// Takes the focus from a `<select>` once a choice is made, so that Up and Down control the page again. The
/// `<select>` keeps the focus if the arrow keys made the change, or if it is in a dialog.
fn release_lists() {
    let is_walking = StoredValue::new(false);
    let listeners = [
        window_event_listener(keydown, move |event| {
            is_walking.set_value(event.key().starts_with("Arrow"))
        }),
        window_event_listener(keyup, move |_| is_walking.set_value(false)),
        window_event_listener(change, move |event| {
            let list = event
                .target()
                .and_then(|target| target.dyn_into::<HtmlSelectElement>().ok());
            let list = list.filter(|list| {
                !is_walking.get_value() && matches!(list.closest("dialog"), Ok(None))
            });
            list.map(|list| list.blur());
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}

pub fn listen(watch: Watch) {
    release_lists();
    let listener = window_event_listener(keydown, move |event| {
        if !is_ours(&event) {
            return;
        }
        let applies = event.key().starts_with("Page") || watch.peek(course::can_step);
        if let Some(action) = action(&event.key()).filter(|_| applies) {
            event.prevent_default();
            // A held key repeats faster than a slow device can step. Late repeats are dropped, so that
            // stepping stops when the key is released.
            if !(event.repeat() && is_behind(watch, &event)) {
                watch.act(action);
            }
        } else if event.key() == "?" {
            watch.dialog.set(Some(WatchDialog::Help));
        }
    });
    on_cleanup(move || listener.remove());
}
