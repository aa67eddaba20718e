//! The solution, played through on a board at the end of a run.

use lastpeg_drawing::Tone;
use lastpeg_puzzle::{Problem, counted};
use lastpeg_search::Solution;
use leptos::prelude::*;

use super::Watch;
use super::panels::children::shares;
use crate::site::board::SolutionPlayer;
use crate::site::device::prefers_reduced_motion;
use crate::site::ui::live;

#[component]
pub fn RunEnding(watch: Watch) -> impl IntoView {
    let ending =
        watch.signal(|state| Some((state.search_settings.problem, state.solution()?.clone())));
    live(move || {
        ending
            .get()
            .map(|(problem, solution)| view! { <SolutionPanel watch problem solution /> })
    })
}

#[component]
fn SolutionPanel(watch: Watch, problem: Problem, solution: Solution) -> impl IntoView {
    let tones: Vec<Tone> = (0..solution.jumps.len())
        .map(|place| Tone::of(solution.side_of(place)))
        .collect();
    let autoplay = !prefers_reduced_motion();
    let on_position =
        Callback::new(move |pegs| watch.act(|state| state.played_position = Some(pegs)));
    let (moves, shares) = (counted(solution.moves().len(), "move"), shares(&solution));
    view! {
        <section class="ending" aria-label="The solution">
            <div class="ending-heading"><h2>{moves}</h2><p>{shares.map(|shares| ("Found as ", shares))}</p></div>
            <SolutionPlayer board=problem.board_id() start=problem.start() goal=problem.finish() jumps=solution.jumps tones autoplay on_position />
        </section>
    }
}
