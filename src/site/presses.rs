//! Ignores the second click of a double press, if the first has put another control under the pointer.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::{request_animation_frame, set_timeout, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent};

/// A touch has no click count, so two taps are a double press if they are this quick and this
/// close. The time counts from when the page has drawn its response to the first tap, since nobody
/// can aim at a new control before that.
const MOST_MILLIS: f64 = 400.0;
const MOST_PIXELS: i32 = 24;

/// Calls `listen` with each click and the control that it is on, before any other listener has it.
pub fn before_each_click(listen: impl Fn(&MouseEvent, Option<&Element>) + 'static) {
    let listener = Closure::<dyn Fn(MouseEvent)>::new(move |event: MouseEvent| {
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let control = target.and_then(|target| {
            target
                .closest("button, a, summary, label, .play-veil")
                .ok()?
        });
        listen(&event, control.as_ref());
    });
    _ = window().add_event_listener_with_callback_and_bool(
        "click",
        listener.into_js_value().unchecked_ref(),
        true,
    );
}

struct Press {
    event: MouseEvent,
    control: Element,
    words: Option<String>,
    /// When the page had drawn its response, on the same clock as an event's time stamp.
    answered: Rc<Cell<f64>>,
}

/// Returns a cell that holds infinity until the next frame has been drawn, and then the time of that.
fn when_next_drawn() -> Rc<Cell<f64>> {
    let time = Rc::new(Cell::new(f64::INFINITY));
    let drawn = time.clone();
    let note = move || drawn.set(window().performance().map_or(0.0, |clock| clock.now()));
    request_animation_frame(move || set_timeout(note, Duration::ZERO));
    time
}

impl Press {
    fn is_doubled_by(&self, second: &MouseEvent) -> bool {
        let first = &self.event;
        let is_near = (first.client_x() - second.client_x())
            .abs()
            .max((first.client_y() - second.client_y()).abs())
            <= MOST_PIXELS;
        let is_mouse = second
            .dyn_ref::<PointerEvent>()
            .is_some_and(|event| event.pointer_type() == "mouse");
        let is_quick = !is_mouse && second.time_stamp() - self.answered.get() < MOST_MILLIS;
        is_near && (second.detail() > 1 || is_quick)
    }
}

pub fn guard_double_presses() {
    let last = RefCell::new(None::<Press>);
    before_each_click(move |event, control| {
        // Clicks that come from a key or a script, or that a label forwards to its field, are not presses.
        let is_passed_on = last.borrow().as_ref().is_some_and(|press| {
            press.event.time_stamp() == event.time_stamp() && event.detail() <= press.event.detail()
        });
        if event.detail() == 0 || is_passed_on {
            return;
        }
        let words = control.and_then(|control| control.text_content());
        let is_stray = |first: &Press| {
            first.is_doubled_by(event) && (control != Some(&first.control) || words != first.words)
        };
        if last.borrow().as_ref().is_some_and(is_stray) {
            event.prevent_default();
            return event.stop_immediate_propagation();
        }
        // Holes are exempt, as they are close together and are meant to be tapped quickly.
        let control = control
            .filter(|control| !control.has_attribute("data-hole"))
            .cloned();
        last.replace(control.map(|control| Press {
            event: event.clone(),
            control,
            words,
            answered: when_next_drawn(),
        }));
    });
}
