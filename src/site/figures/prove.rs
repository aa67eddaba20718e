//! A button that finds a shortest solution and proves it so.

use leptos::prelude::*;

use super::shared::{Mood, readout, remark};
use super::solving::Solving;
use crate::links::{SearchLink, WatchLink};
use crate::puzzle::{Problem, counted, thousands};
use crate::search::{Outcome, Progress, Variant};
use crate::site::board::{BoardView, Overlay, SolutionPlayer};
use crate::site::device::default_budget;
use crate::site::urls::href;
use crate::site::wording::memory;
use crate::worker::Report;

pub fn figure(problem: Problem, variant: Variant, mebibytes: u64) -> AnyView {
    let (board, start, goal) = (problem.board_id(), problem.start(), problem.finish());
    let solving = Solving::new();
    let solution = Memo::new(move |_| Some(solving.outcome()?.solution()?.jumps.clone()));
    let picture = move || {
        match solution.get() {
        Some(jumps) => view! { <SolutionPlayer board start goal jumps /> }.into_any(),
        None => view! {
            <div class="solution-board">
                <BoardView board pegs=start overlay=Overlay::default().goal(goal) label=problem.to_string() />
            </div>
        }
        .into_any(),
    }
    };
    let number = move |of: fn(&Progress) -> Option<u8>| {
        let known = move || solving.progress().as_ref().and_then(of);
        Signal::derive(move || known().map_or("?".into(), |moves| moves.to_string()))
    };
    let press = move |_| match solving.is_running() {
        true => solving.interrupt(),
        false => solving.start(problem, variant),
    };
    let action = move || match (solving.is_running(), solving.failure.get()) {
        (true, _) => "Stop",
        (_, Some(_)) => "Try again",
        _ if solving.outcome().is_some() => "Run it again",
        _ => "Prove it",
    };
    let said = Signal::derive(
        move || match (solving.failure.get(), solving.report.get()) {
            (Some(failure), _) => (Mood::Bad, failure.to_string()),
            _ if solving.is_running() => (Mood::Plain, "Searching…".into()),
            (_, Some(report)) => verdict(&report),
            _ if mebibytes << 20 > default_budget() => (
                Mood::Plain,
                format!(
                    "This device gives a search {}, so expect a good win and a bound, but no proof.",
                    memory(default_budget())
                ),
            ),
            _ => (
                Mood::Plain,
                "When the two numbers meet, the proof is complete.".into(),
            ),
        },
    );
    let expanded = move || {
        let report = solving.report.get().filter(|_| solving.is_running())?;
        let positions = || format!("{} positions so far", thousands(report.progress.expanded));
        Some(
            report
                .aside
                .map_or_else(positions, |aside| aside.to_string()),
        )
    };
    view! {
        {picture}
        <div class="figure-side">
            <div class="row">
                <button type="button" class="primary" on:click=press>{action}</button>
                <a href=href(WatchLink::to(SearchLink { variant, ..SearchLink::of(problem) }))>"Watch it work"</a>
            </div>
            <dl class="figure-readouts">
                {readout("Needs at least", number(|progress| progress.proved().finite()))}
                {readout("Best found", number(|progress| progress.best.finite()))}
            </dl>
            {remark(said)}
            <p class="muted" hidden=move || !solving.is_running()>{expanded}</p>
        </div>
    }
    .into_any()
}

fn verdict(report: &Report) -> (Mood, String) {
    let Some(Outcome::Solved(solution)) = &report.outcome else {
        let words = report.outcome.as_ref().map(Outcome::to_string);
        return (Mood::Plain, words.unwrap_or_default());
    };
    let hundredths = (report.millis / 10.0) as u32 + 1;
    let words = format!(
        "Proved. It takes {}, and nothing shorter exists. Your browser looked at {} positions in {}.{:02} seconds.",
        counted(solution.moves().len(), "move"),
        thousands(report.progress.expanded + report.progress.scouted),
        hundredths / 100,
        hundredths % 100
    );
    (Mood::Good, words)
}
