//! The play page's components. `state` and `help::hints` hold the model as signals.
//!
//! The terms that they use are defined in `lastpeg_models::play`.

mod board;
mod clock;
mod controls;
mod dialogs;
mod ending;
mod heading;
mod help;
mod history;
mod message;
mod notices;
mod panels;
mod state;
mod visit;

use leptos::prelude::*;
use leptos::task::spawn_local;

use board::SessionBoard;
use controls::Controls;
use heading::Readouts;
use state::{Play, Visit};
use visit::use_visit;

use crate::site::navigation::show_load_failure;

#[component]
pub fn PlayPage() -> impl IntoView {
    let visit = use_visit();
    let has_begun = Memo::new(move |had| had == Some(&true) || visit.read().is_some());
    move || {
        let first = has_begun.get().then(|| visit.get_untracked())??;
        Some(untrack(|| page(first, visit)))
    }
}

fn page(first: Visit, visit: Memo<Option<Visit>>) -> AnyView {
    let play = Play::new(&first.address);
    Effect::new(move || _ = visit.get().map(|visit| play.open(visit)));
    clock::follow_browser(play);
    clock::run_replays(play);

    let panels = RwSignal::new(None);
    spawn_local(async move {
        let loaded = panels::play_panels().await.ok();
        // The signal is gone if the player has left the page meanwhile.
        if panels.try_set(loaded).is_none() {
            show_load_failure(loaded.is_none());
        }
    });
    let panels = move || panels.get().map(|panels| untrack(|| panels(play)));
    play.refusal.set(first.refusal);
    let bad_link = move || {
        let reason = play.refusal.get()?;
        let text = format!("This link could not be opened, so here is your own game. {reason}");
        Some(view! { <p class="notice error" role="alert">{text}</p> })
    };

    let above = view! {
        <div class="play-above">
            <h1 class="visually-hidden">"Play"</h1>
            {bad_link}
            <Readouts play />
        </div>
    }
    .into_any();
    view! {
        <div class="play" class:reviewing=play.is_reviewing>
            {above}
            <SessionBoard play />
            <div class="play-below"><Controls play /> {panels}</div>
            <p class="visually-hidden" role="status">{play.announcement}</p>
        </div>
    }
    .into_any()
}
