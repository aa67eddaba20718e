//! Keeps the run and the address bar in step with each other.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos_router::hooks::use_url;

use super::Session;
use super::model::{Link, State};
use crate::site::navigation::use_requery;

/// Safari refuses a page that rewrites its address more than 100 times in 30 seconds.
const REST_MILLIS: u32 = 320;

pub fn follow_address(session: Session) {
    let (url, requery) = (use_url(), use_requery());
    let written = StoredValue::new(None::<String>);
    Effect::new(move || {
        let url = url.read();
        if written.read_value().as_deref() != Some(url.search()) {
            written.set_value(None);
            let link = Link::read(&|key| url.search_params().get_str(key));
            session.act(|state| state.follow(link));
        }
    });

    let is_resting = RwSignal::new(false);
    let mut last = None;
    Effect::new(move || {
        let wanted = session.read(State::address);
        if wanted.is_none() {
            last = None;
        } else if !is_resting.get() && wanted != last {
            last = wanted;
            written.set_value(last.as_deref().map(|query| requery.write(query, true)));
            is_resting.set(true);
            Timeout::new(REST_MILLIS, move || _ = is_resting.try_set(false)).forget();
        }
    });
}
