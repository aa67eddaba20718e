//! A figure with a button that finds a shortest solution and proves it optimal.

use lastpeg_drawing::Overlay;
use lastpeg_links::{Link, Route, SearchLink, View, WatchLink};
use lastpeg_models::SearchSettings;
use lastpeg_models::memory_budget::default_budget;
use lastpeg_models::wording::memory;
use lastpeg_puzzle::{Problem, counted, thousands};
use lastpeg_search::{Outcome, Progress, Variant};
use lastpeg_worker::Report;
use leptos::prelude::*;

use super::solving::Solving;
use crate::site::board::{BoardView, SolutionPlayer};
use crate::site::figures::shared::{RemarkKind, readout, remark};
use crate::site::split::split_point;
use crate::site::storage::resume;
use crate::site::ui::{fetched, live, memo};
use crate::site::urls::href;
use crate::site::watch::view::ShortFilm;

type StartFilm = fn(SearchSettings, Callback<Result<Report, String>>) -> AnyView;

split_point!(proof_film in watch: StartFilm = |search_settings, on_news| view! { <ShortFilm search_settings on_news /> }.into_any());

/// Builds the figure. With `has_map`, the search is shown as a film (a slowed animation) and does
/// not run at full speed. Either way it reports to the same readouts.
pub fn figure(problem: Problem, variant: Variant, mebibytes: u64, has_map: bool) -> AnyView {
    let (board, start, goal) = (problem.board_id(), problem.start(), problem.finish());
    let solving = Solving::new();
    keep_result(solving);
    let (is_filming, film_failure) = (RwSignal::new(false), RwSignal::new(None));
    let on_news = Callback::new(move |news| match news {
        Ok(report) => solving.report.set(Some(report)),
        Err(failure) => {
            is_filming.set(false);
            film_failure.set(Some(failure));
        }
    });
    let is_running =
        memo(move || solving.is_running() || is_filming.get() && solving.outcome().is_none());
    let failure = memo(move || {
        film_failure
            .get()
            .or(solving.failure.get().map(|failure| failure.to_string()))
    });
    let solution = Memo::new(move |_| Some(solving.outcome()?.solution()?.jumps.clone()));
    let search_settings = SearchSettings::of(problem).with_variant(variant);
    let picture = move || {
        if is_filming.get() {
            return view! { <div class="figure-film">{fetched(proof_film, move |start| start(search_settings, on_news))}</div> }.into_any();
        }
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
    let press = move |_| {
        let was_running = is_running.get();
        match (was_running, has_map) {
            (true, _) => solving.interrupt(),
            (false, true) => solving.stop(),
            (false, false) => solving.start(problem, variant),
        }
        film_failure.set(None);
        is_filming.set(has_map && !was_running);
    };
    let action = move || match (is_running.get(), failure.get()) {
        (true, _) => "Stop",
        (_, Some(_)) => "Try again",
        _ if solving.outcome().is_some() => "Run it again",
        _ => "Prove it",
    };
    let said = Signal::derive(move || match (failure.get(), solving.report.get()) {
        (Some(failure), _) => (RemarkKind::Bad, failure),
        _ if solving.is_waiting() => (
            RemarkKind::Plain,
            "Waiting for this page’s other search to end…".into(),
        ),
        _ if is_running.get() => (RemarkKind::Plain, "Searching…".into()),
        (_, Some(report)) => verdict(&report),
        _ if mebibytes << 20 > default_budget() => (
            RemarkKind::Plain,
            format!(
                "This device gives a search {}, so expect a good win and a bound, but no proof.",
                memory(default_budget())
            ),
        ),
        _ => (
            RemarkKind::Plain,
            "When the two numbers meet, the proof is complete.".into(),
        ),
    });
    let expanded = move || {
        let report = solving.report.get().filter(|_| solving.is_running())?;
        let positions = || format!("{} positions so far", thousands(report.progress.expanded));
        Some(
            report
                .task_progress
                .map_or_else(positions, |task_progress| task_progress.to_string()),
        )
    };
    let link = WatchLink::to(SearchLink {
        variant,
        ..SearchLink::of(problem)
    })
    .seen_as(if has_map { View::Film } else { View::Simple });
    view! {
        {live(picture)}
        <div class="figure-side">
            <div class="row">
                <button type="button" class="primary" on:click=press>{action}</button>
                <a href=href(Link::new(Route::Watch, link))>{if has_map { "Watch the whole film" } else { "Watch it work" }}</a>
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

/// Saves the report for when the reader returns. A search ends when its page is left, so only the
/// report of one that has finished or was stopped is saved.
fn keep_result(solving: Solving) {
    let kept = RwSignal::new(None::<Report>);
    resume::keep_value(kept, "report");
    solving.report.set(kept.get_untracked());
    Effect::new(move || {
        kept.set(
            solving
                .report
                .get()
                .filter(|report| report.outcome.is_some()),
        )
    });
}

fn verdict(report: &Report) -> (RemarkKind, String) {
    let Some(Outcome::Solved(solution)) = &report.outcome else {
        let words = report.outcome.as_ref().map(Outcome::to_string);
        return (RemarkKind::Plain, words.unwrap_or_default());
    };
    // A film is not timed, as it is slowed down.
    let hundredths = (report.millis / 10.0) as u32 + 1;
    let time = match report.millis > 0.0 {
        true => format!(" in {}.{:02} seconds", hundredths / 100, hundredths % 100),
        false => String::new(),
    };
    let words = format!(
        "Proved. It takes {}, and nothing shorter exists. Your browser looked at {} positions{time}.",
        counted(solution.moves().len(), "move"),
        thousands(report.progress.expanded + report.progress.beam_expanded),
    );
    (RemarkKind::Good, words)
}
