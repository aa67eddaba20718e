//! Keeps the run and the address bar in step with each other, so that Back and a reload lose nothing.

use gloo_timers::callback::Timeout;
use lastpeg_links::View;
use lastpeg_models::watch::{Guess, State};
use leptos::prelude::*;
use leptos_router::hooks::use_url;

use super::Watch;
use crate::site::device::prefers_reduced_motion;
use crate::site::navigation::use_query_writer;
use crate::site::storage::resume::{self, Lifetime};
use crate::site::urls::query_of;

/// Safari refuses a page that rewrites its address more than 100 times in 30 seconds.
const REST_MILLIS: u32 = 320;
const LAST_GUESS: &str = "watch.guess";

pub fn follow_address(watch: Watch) {
    let (url, query_writer) = (use_url(), use_query_writer());
    let written = StoredValue::new(None::<String>);
    Effect::new(move || {
        let url = url.read();
        if written.read_value().as_deref() != Some(url.search()) {
            written.set_value(None);
            watch.act(|state| {
                state.follow(&query_of(&url));
                if state.view == View::Film && !prefers_reduced_motion() {
                    state.toggle_play();
                }
            });
        }
    });

    let is_resting = RwSignal::new(false);
    let mut last = None;
    Effect::new(move || {
        let wanted = watch.read(State::address);
        if wanted.is_none() {
            last = None;
        } else if !is_resting.get() && wanted != last {
            last = wanted;
            written.set_value(last.clone().map(|query| query_writer.write(query, true)));
            is_resting.set(true);
            Timeout::new(REST_MILLIS, move || _ = is_resting.try_set(false)).forget();
        }
    });
}

/// Returns what [`keep_last_guess`] has saved.
pub fn saved_guess() -> Option<(usize, Guess)> {
    Lifetime::Tab.load(LAST_GUESS)?
}

/// Saves the course's last answer for the life of the tab. It is not in the address, which a lecturer may
/// copy for students who have yet to answer.
pub fn keep_last_guess(watch: Watch) {
    let last_guess = watch.signal(|state| state.last_guess);
    Effect::new(move || Lifetime::Tab.save(LAST_GUESS, &last_guess.get()));
}

/// Saves the outcome of a cancelled search for the life of the tab, because the address does not record it.
pub fn keep_stopped_search(watch: Watch) {
    let kept = RwSignal::new(None);
    resume::keep_json(kept, Lifetime::Tab, "watch.stopped");
    let stopped = watch.signal(|state| state.stopped.clone());
    Effect::new(move |has_restored: Option<()>| {
        if has_restored.is_none() {
            watch.act(|state| state.stopped = kept.get_untracked());
        }
        kept.set(stopped.get());
    });
}
