//! The page's components, and the workers that run its searches.

mod results;

use leptos::prelude::*;
use leptos_router::hooks::use_url;

use self::results::Results;
use super::model::Race;
use crate::links::{CompareLink, Key, SearchLink, ToQuery, course_problem};
use crate::site::navigation::use_requery;
use crate::site::search_choice::{
    LimitSelects, ProblemSelect, SET_UP, SetUp, Subject, SwitchBoxes, WeightSelect,
};
use crate::site::solver::Solver;
use crate::site::split::split_point;
use crate::site::ui::{Button, Dialog, Notice, Severity, When, fetched, live, memo};
use crate::site::urls::query_of;
use crate::worker::{Reply, Request};

#[component]
pub fn ComparePage() -> impl IntoView {
    let url = use_url();
    let race = RwSignal::new(Race::new(CompareLink::of(SearchLink::of(course_problem()))));
    let follow = move || {
        race.write()
            .follow(CompareLink::read(&query_of(&url.read())))
    };
    follow();
    Effect::new(follow);
    run_in_turn(race);

    // A small problem's results come all at once, so that nothing moves as the page loads.
    let is_ready = Memo::new(move |was| was == Some(&true) || race.read().running().is_none());
    let complaint = memo(move || race.with(|race| race.refusal.clone().or(race.failure.clone())));
    view! {
        <div class="compare">
            <div class="introduction">
                <h1>"Compare searches"</h1>
                <p>"Several searches solve one problem, here and now. Switch an idea off to see what it was worth."</p>
            </div>
            <RaceSettings race />
            <When shown=memo(move || !is_ready.get())><p class="muted" role="status">"Running the searches…"</p></When>
            <When shown=memo(move || is_ready.get() && complaint.read().is_some())>
                <Notice severity=Severity::Error text=memo(move || complaint.get().unwrap_or_default())>
                    <When shown=memo(move || race.read().failure.is_some())>
                        <Button on_press=move || race.write().failure = None>"Try again"</Button>
                    </When>
                </Notice>
            </When>
            <When shown=memo(move || is_ready.get() && race.read().refusal.is_none())><Results race /></When>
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

split_point!(compare_dialog in dialogs: fn(Subject, Callback<Subject>) -> AnyView = |subject, choose| {
    view! { <SetUp subject choose /> }.into_any()
});

#[component]
fn RaceSettings(race: RwSignal<Race>) -> impl IntoView {
    let subject = memo(move || race.read().settings());
    let (requery, is_setting_up) = (use_requery(), RwSignal::new(false));
    let visit = move |link: CompareLink| {
        is_setting_up.set(false);
        requery.write(
            link.query(),
            link.search.problem == subject.get_untracked().problem,
        );
    };
    let choose = Callback::new(move |new| visit(race.with_untracked(|race| race.link_to(new))));
    let flip =
        Callback::new(move |switch| visit(race.with_untracked(|race| race.link_flipping(switch))));
    let weigh = Callback::new(move |weight| {
        let mut link = race.read_untracked().link.clone();
        link.search.weight = weight;
        visit(link);
    });
    let blind_prunes = memo(move || race.read().link.blind_prunes);
    let flip_prunes = move || {
        visit(CompareLink {
            blind_prunes: !blind_prunes.get(),
            ..race.with(|race| race.link.clone())
        })
    };
    let is_running = move || race.read().running().is_some();
    view! {
        <section class="panel" aria-label="Settings">
            <div class="row">
                <ProblemSelect subject choose />
                <Button on_press=move || is_setting_up.set(true)>"Set up"</Button>

                <Button
                    class=memo(move || if is_running() { "run" } else { "run primary" })
                    idle=memo(move || race.read().refusal.is_some())
                    on_press=move || race.update(if is_running() { Race::stop } else { Race::run_all })
                >
                    {live(move || if is_running() { "Stop" } else { "Run all" })}
                </Button>
            </div>
            <details open=!query_of(&use_url().read_untracked()).has_only(&[Key::Board, Key::Shape, Key::Lattice, Key::Vacate, Key::Pegs, Key::Finish, Key::Preset, Key::Variants])>
                <summary>"Switches and limits"</summary>
                <SwitchBoxes setting=Callback::new(move |switch| Some(race.read().has(switch))) flip />
                <div class="row">
                    <Button pressed=blind_prunes on_press=flip_prunes>"With prunes"</Button>
                    <span class="muted">"for the searches with no h"</span>
                    <WeightSelect weight=memo(move || race.read().link.search.weight) choose=weigh />
                    <LimitSelects subject choose node_limits=&["", "100", "10000", "1000000", "100000000"] />
                </div>
            </details>
            <Dialog title=memo(move || is_setting_up.get().then_some(SET_UP)) on_close=move || is_setting_up.set(false)>
                <When shown=memo(move || is_setting_up.get())>{fetched(compare_dialog, move |set_up| set_up(subject.get_untracked(), choose))}</When>
            </Dialog>
        </section>
    }
}
