//! Describes the outcome of a search that gave up or was stopped.

use lastpeg_links::PlayLink;
use lastpeg_puzzle::{Game, Problem};
use lastpeg_search::Outcome;
use leptos::prelude::*;

use crate::site::urls::href;

/// Shows what an unfinished search had proved, with a link to replay its best solution if it has one.
pub fn unfinished(problem: Problem, outcome: &Outcome) -> AnyView {
    let game = outcome
        .solution()
        .and_then(|win| Game::after(problem, win.jumps.clone()));
    let link = game.map(|game| {
        view! { " " <a href=href(PlayLink::of_line(game, true))>"Replay that win"</a> }
    });
    view! { {outcome.to_string()} {link} }.into_any()
}
