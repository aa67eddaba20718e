//! Timers: the clock of anything that plays a search, and a task that repeats.

use std::time::Duration;

use gloo_timers::callback::Interval;
use leptos::prelude::{on_cleanup, set_interval_with_handle};

const TICK_MILLIS: u32 = 33;
/// The most time that one tick reports. A browser delays a hidden tab's timers, and playback should
/// not leap ahead when the tab is shown again.
const LONGEST_TICK_SECONDS: f64 = 1.0;

/// A timer that ticks about 30 times a second, until it is dropped.
pub struct Clock {
    _interval: Interval,
}

impl Clock {
    /// `tick` is given the seconds since the last tick, so a slow device keeps the same pace.
    pub fn start(tick: impl Fn(f64) + 'static) -> Clock {
        let mut last = js_sys::Date::now();
        let interval = Interval::new(TICK_MILLIS, move || {
            let now = js_sys::Date::now();
            let seconds = (now - std::mem::replace(&mut last, now)) / 1000.0;
            tick(seconds.clamp(0.0, LONGEST_TICK_SECONDS));
        });
        Clock {
            _interval: interval,
        }
    }
}

/// Repeats `task` until the current owner is cleaned up.
pub fn every(interval: Duration, task: impl Fn() + 'static) {
    if let Ok(timer) = set_interval_with_handle(task, interval) {
        on_cleanup(move || timer.clear());
    }
}
