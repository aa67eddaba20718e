//! The page's components, and the workers that measure its searches.

mod race;
mod results;
mod settings;

use lastpeg_links::{CompareLink, SearchLink};
use lastpeg_models::SearchSettings;
use lastpeg_models::compare::Measurements;
use lastpeg_puzzle::{BoardId, Problem};
use lastpeg_worker::{Reply, Request};
use leptos::prelude::*;
use leptos_router::hooks::use_url;

use self::race::{RaceHandle, RaceView};
use self::results::Results;
use self::settings::CompareSettings;
use crate::site::solver::Solver;
use crate::site::storage::resume::{self, Lifetime};
use crate::site::ui::{Button, Notice, Severity, When, live, memo};
use crate::site::urls::{href, query_of};

#[component]
pub fn ComparePage() -> impl IntoView {
    let url = use_url();
    let triangle = SearchLink::of(Problem::standard(BoardId::Triangle));
    let measurements = RwSignal::new(Measurements::new(CompareLink::of(triangle)));
    keep_reports(measurements);
    let follow = move || {
        measurements
            .write()
            .follow(CompareLink::read(&query_of(&url.read())))
    };
    follow();
    Effect::new(follow);
    let refusal = memo(move || measurements.read().refusal.clone());
    let handle = RaceHandle::new(memo(move || {
        let measurements = measurements.read();
        let raced = measurements
            .link
            .raced()
            .into_iter()
            .filter(|_| measurements.refusal.is_none());
        raced
            .map(|variant| measurements.search_settings(variant))
            .collect()
    }));
    // The measurements wait until the race has its first maps, so that the maps appear sooner and do not
    // slow the timed runs.
    let is_held_up = memo(move || {
        let race = handle.race.read();
        race.is_opening() || race.failure.is_some()
    });
    run_in_turn(measurements, is_held_up);

    // A small problem's results are shown only when all are ready, so that the layout does not shift as the
    // page loads.
    let is_ready =
        Memo::new(move |was| was == Some(&true) || measurements.read().running().is_none());
    let is_running = memo(move || measurements.read().running().is_some());
    let failure = memo(move || measurements.read().failure.clone());
    let course_link = memo(move || measurements.read().as_in_the_course().map(href));
    let course_note = move || {
        course_link.get().map(|link| view! {
            <p class="notice">"The search course runs this puzzle with a simpler h or fewer prunes, so its numbers differ. " <a href=link>"Use the course’s switches"</a></p>
        })
    };
    view! {
        <div class="compare">
            <CompareSettings measurements />
            <When shown=memo(move || refusal.read().is_some())>
                <Notice severity=Severity::Error text=memo(move || refusal.get().unwrap_or_default()) />
            </When>
            <When shown=memo(move || refusal.read().is_none())>
                {live(course_note)}
                <RaceView handle />
                <div class="row measured">
                    <h2>"Measured from start to finish"</h2>
                    <Button
                        class="run"
                        on_press=move || measurements.update(if is_running.get() { Measurements::stop } else { Measurements::run_all })
                    >
                        {live(move || if is_running.get() { "Stop" } else { "Run all" })}
                    </Button>
                </div>
                <When shown=memo(move || !is_ready.get())><p class="muted" role="status">"Running the searches…"</p></When>
                <When shown=memo(move || failure.read().is_some())>
                    <Notice severity=Severity::Error text=memo(move || failure.get().unwrap_or_default())>
                        <Button on_press=move || measurements.write().failure = None>"Try again"</Button>
                    </Notice>
                </When>
                <When shown=memo(move || is_ready.get())><Results measurements /></When>
            </When>
        </div>
    }
}

/// Saves finished reports for the life of the tab. A run can take minutes, so its result should survive a
/// visit to another page.
fn keep_reports(measurements: RwSignal<Measurements>) {
    let kept = RwSignal::new(Vec::new());
    resume::keep_json(kept, Lifetime::Tab, "compare.reports");
    measurements.write().restore(kept.get_untracked());
    let finished = memo(move || measurements.read().finished());
    Effect::new(move || kept.set(finished.get()));
}

/// Runs the queued searches one at a time. Each gets a new worker, so that it starts with fresh memory and
/// frees all of it at the end.
fn run_in_turn(measurements: RwSignal<Measurements>, is_held_up: Signal<bool>) {
    let mut worker: Option<(u32, Solver)> = None;
    Effect::new(move || {
        let running = measurements.read().running().filter(|_| !is_held_up.get());
        if running.map(|each| each.0) != worker.as_ref().map(|each| each.0) {
            worker = running.map(|(turn, SearchSettings { problem, options })| {
                let solver = Solver::new(move |failure| {
                    _ = measurements
                        .try_update(|measurements| measurements.fail(failure.to_string()))
                });
                solver.ask(Request::Solve(problem, options), move |reply| {
                    if let Reply::Working(report) | Reply::Finished(report) = reply {
                        measurements.try_update(|measurements| measurements.on_reply(report));
                    }
                });
                (turn, solver)
            });
        }
    });
}
