//! The front page's board. Jumps made on it are carried over to the play page.

use lastpeg_models::saved::Handover;
use lastpeg_puzzle::{Game, Jump, Problem};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::site::board::PlayFigure;
use crate::site::navigation::select;
use crate::site::storage::resume::{self, Lifetime};

pub fn figure(problem: Problem) -> AnyView {
    let (line, played) = (
        RwSignal::new(Vec::<Jump>::new()),
        RwSignal::new(None::<(u64, u64)>),
    );
    resume::keep_value(played, "played");
    Effect::new(move |before: Option<usize>| {
        let (jumps, now) = (line.read().len(), js_sys::Date::now() as u64);
        if before.is_some_and(|before| before != jumps) {
            let first = played.get_untracked().map_or(now, |(first, _)| first);
            played.set((jumps > 0).then_some((first, now)));
        }
        jumps
    });
    let hand_over = move || {
        let handover = Handover {
            game: Game::after(problem, line.try_get_untracked()?)?,
            played: Some(played.get_untracked()?),
            on_win: None,
        };
        Lifetime::Tab.save(Handover::NAME, &handover);
        Some(())
    };
    // The link is part of the prose, so its listener is removed with it when the page is left.
    let listener = Closure::<dyn Fn()>::new(move || _ = hand_over()).into_js_value();
    for link in select(".opening a.primary") {
        _ = link.add_event_listener_with_callback("click", listener.unchecked_ref());
    }
    view! { <PlayFigure board=problem.board_id() start=problem.start() goal=problem.finish() line label=problem.to_string() /> }.into_any()
}
