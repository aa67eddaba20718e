//! The page's components, and the workers that run its searches.

mod results;

use leptos::prelude::*;
use leptos_router::hooks::use_url;

use self::results::Results;
use super::model::Race;
use crate::links::{CompareLink, ToQuery};
use crate::puzzle::{BoardId, Problem};
use crate::site::navigation::use_requery;
use crate::site::search_choice::{
    BudgetSelect, ProblemSelect, SET_UP, SetUp, Subject, SwitchBoxes,
};
use crate::site::solver::Solver;
use crate::site::ui::{Button, Dialog, Notice, Severity};
use crate::site::urls::query_of;
use crate::worker::{Reply, Request};

#[component]
pub fn ComparePage() -> impl IntoView {
    let url = use_url();
    let race = RwSignal::new(Race::new(Subject::of(Problem::standard(BoardId::Triangle))));
    let follow = move || {
        race.write()
            .follow(CompareLink::read(&query_of(&url.read())))
    };
    follow();
    Effect::new(follow);
    run_in_turn(race);

    // A small problem's results come all at once, so that nothing moves as the page loads.
    let is_ready = Memo::new(move |was| was == Some(&true) || race.read().running().is_none());
    let complaint =
        Memo::new(move |_| race.with(|race| race.refusal.clone().or(race.failure.clone())));
    view! {
        <div class="compare">
            <div class="introduction">
                <h1>"Compare searches"</h1>
                <p>"Several searches solve one problem, here and now, on one engine. Switch an idea off to see what it was worth."</p>
            </div>
            <RaceSettings race />
            <Show when=move || is_ready.get() && complaint.read().is_some()>
                <Notice severity=Severity::Error text=Signal::derive(move || complaint.get().unwrap_or_default())>
                    <Show when=move || race.read().failure.is_some()>
                        <Button on_press=move || race.write().failure = None>"Try again"</Button>
                    </Show>
                </Notice>
            </Show>
            <Show when=move || is_ready.get() && race.read().refusal.is_none()><Results race /></Show>
        </div>
    }
}

/// Gives each run a new worker, so that it starts with no memory and gives all of it back.
fn run_in_turn(race: RwSignal<Race>) {
    let mut worker: Option<(u32, Solver)> = None;
    Effect::new(move || {
        let running = race.read().running();
        if running.map(|each| each.0) != worker.as_ref().map(|each| each.0) {
            worker = running.map(|(turn, Subject { problem, options })| {
                let solver = Solver::new(move |failure| {
                    _ = race.try_update(|race| race.fail(failure.to_string()))
                });
                solver.ask(Request::Solve(problem, options), move |reply| {
                    if let Reply::Working(report) | Reply::Finished(report) = reply {
                        race.try_update(|race| race.hear(report));
                    }
                });
                (turn, solver)
            });
        }
    });
}

#[component]
fn RaceSettings(race: RwSignal<Race>) -> impl IntoView {
    let subject = Signal::derive(move || race.read().settings);
    let (requery, is_setting_up) = (use_requery(), RwSignal::new(false));
    let choose = Callback::new(move |new: Subject| {
        is_setting_up.set(false);
        let is_same_problem = new.problem == subject.get_untracked().problem;
        let query = race.read_untracked().link(new).query();
        requery.write(query, is_same_problem);
    });
    let is_running = move || race.read().running().is_some();
    view! {
        <section class="panel" aria-label="Settings">
            <div class="row">
                <ProblemSelect subject choose />
                <Button on_press=move || is_setting_up.set(true)>"Set up"</Button>
                <BudgetSelect subject choose />
                <Button
                    class=Signal::derive(move || if is_running() { "run" } else { "run primary" })
                    idle=Signal::derive(move || race.read().refusal.is_some())
                    on_press=move || race.update(if is_running() { Race::stop } else { Race::run_all })
                >
                    {move || if is_running() { "Stop" } else { "Run all" }}
                </Button>
            </div>
            <SwitchBoxes subject choose />
            <Dialog title=Signal::derive(move || is_setting_up.get().then_some(SET_UP)) on_close=move || is_setting_up.set(false)>
                <Show when=move || is_setting_up.get()><SetUp subject=subject.get_untracked() choose /></Show>
            </Dialog>
        </section>
    }
}
