//! Runs the game clock and replays, and responds to the tab being hidden and to other tabs' changes.

use std::time::Duration;

use lastpeg_models::play::{Action, Session, clock_face};
use lastpeg_models::saved::RECORDS;
use lastpeg_models::storage;
use leptos::ev;
use leptos::prelude::*;

use super::state::{Play, now};
use crate::site::board::JUMP_INTERVAL;
use crate::site::clock::every;
use crate::site::storage::with_store;

const TICK: Duration = Duration::from_millis(200);
/// How often a running clock is saved, in case the browser exits without an event.
const SAVE_INTERVAL: Duration = Duration::from_secs(5);

/// Returns the clock's text. While the clock runs, this also updates and saves it at intervals.
pub fn use_clock(play: Play) -> Memo<String> {
    let tick = Trigger::new();
    let running = Memo::new(move |_| play.session.read().is_running());
    Effect::new(move || {
        if running.get() {
            every(TICK, move || tick.notify());
            every(SAVE_INTERVAL, move || play.change(&mut Session::save_clock));
        }
    });
    Memo::new(move |_| {
        tick.track();
        clock_face(play.session.read().elapsed_ms(now().steady))
    })
}

pub fn follow_browser(play: Play) {
    let set_away = move |away: bool| {
        play.change(&mut |session, store, now| session.set_away(away, store, now))
    };
    let check_away =
        move || set_away(document().hidden() || play.dialog.read_untracked().is_some());
    Effect::new(move || {
        play.dialog.track();
        check_away();
    });
    let listeners = [
        window_event_listener_untyped("visibilitychange", move |_| check_away()),
        window_event_listener(ev::pagehide, move |_| set_away(true)),
        window_event_listener(ev::pageshow, move |_| check_away()),
        window_event_listener(ev::storage, move |event| {
            let key = event.key().unwrap_or_default();
            // Records are parsed from the event, because loading them would set aside any that
            // cannot be read, and those may be a newer release's.
            if storage::name_in(&key) != Some(RECORDS) {
                play.change(&mut |session, store, now| _ = session.follow(store, now));
            } else if let Some(records) = event.new_value().as_deref().and_then(storage::parse) {
                play.records.set(records);
            }
        }),
    ];
    on_cleanup(move || {
        if let Some(mut session) = play.session.try_get_untracked() {
            with_store(|store| session.save_clock(store, now()));
        }
        listeners.into_iter().for_each(WindowListenerHandle::remove);
    });
}

/// Redoes the line a jump at a time, for as long as the player does nothing else.
pub fn run_replays(play: Play) {
    let replaying = Memo::new(move |_| play.replaying.get());
    let advance = move || {
        play.act(Action::Redo);
        play.replaying.set(play.session.read_untracked().can_redo());
    };
    Effect::new(move || {
        if replaying.get() {
            every(JUMP_INTERVAL, advance);
        }
    });
}
