//! The `/compare` page: the variants of the one engine, measured on one problem.

mod draw;
mod findings;
mod race;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use leptos_router::hooks::use_url;

use self::race::Race;
use super::lab::parts::{Face, button, group, markup, prose, region, when};
use super::lab::{Subject, budget_select, problem_dialog, problem_select, switch_boxes};
use super::solver::Solver;
use crate::puzzle::{BoardId, Problem};
use crate::search::Variant;
use crate::site::navigation::use_requery;
use crate::worker::{Reply, Request};

#[component]
pub fn ComparePage() -> impl IntoView {
    let url = use_url();
    let race = RwSignal::new(Race::new(Subject::of(Problem::standard(BoardId::Triangle))));
    let follow = move |url: &leptos_router::location::Url| {
        race.write().follow(&|key| url.search_params().get_str(key));
    };
    follow(&url.read_untracked());
    Effect::new(move || follow(&url.read()));
    run_in_turn(race);

    // A small problem's results come all at once, so that nothing moves as the page loads.
    let is_ready = RwSignal::new(false);
    Effect::new(move || {
        if race.read().running().is_none() && !is_ready.get_untracked() {
            is_ready.set(true);
        }
    });
    let introduction = "<h1>Compare searches</h1><p>Several searches solve one problem, here and now, on one engine. \
        Switch an idea off to see what it was worth.</p>";
    let parts = vec![
        markup("introduction", introduction.to_owned().into()),
        settings(race),
        when(move || is_ready.get(), move || results(race)),
    ];
    group("compare", parts)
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

fn text(
    race: RwSignal<Race>,
    of: impl Fn(&Race) -> String + Send + Sync + 'static,
) -> Signal<String> {
    Signal::derive(move || of(&race.read()))
}

fn settings(race: RwSignal<Race>) -> AnyView {
    let subject = Signal::derive(move || race.read().settings);
    let requery = use_requery();
    let choose = Callback::new(move |new: Subject| {
        let is_same_problem = new.problem == subject.get_untracked().problem;
        let query = race.read_untracked().query(new);
        requery.write(&query, is_same_problem);
    });
    let run = move || match race.read().running() {
        Some(_) => Face::of("Stop").class("run"),
        None => Face::of("Run all")
            .class("run primary")
            .idle(race.read().refusal.is_some()),
    };
    let press = move || {
        race.update(|race| {
            if race.running().is_some() {
                race.stop()
            } else {
                race.run_all()
            }
        });
    };
    let choosers = vec![
        problem_select(subject, choose),
        problem_dialog(subject, choose),
        budget_select(subject, choose),
        button(run, press),
    ];
    region(
        "panel",
        "Settings",
        vec![group("row", choosers), switch_boxes(subject, choose)],
    )
}

fn results(race: RwSignal<Race>) -> Vec<AnyView> {
    let complaint = text(race, |race| {
        race.refusal
            .clone()
            .or(race.failure.clone())
            .unwrap_or_default()
    });
    let retry = move || {
        vec![button(
            || Face::of("Try again"),
            move || race.write().failure = None,
        )]
    };
    let trouble = move || {
        let parts = vec![
            prose("", Some("alert"), complaint),
            when(move || race.read().failure.is_some(), retry),
        ];
        vec![group("notice error row", parts)]
    };
    let status = text(race, |race| {
        match race.running() {
        Some((_, subject)) => format!("Running {}…", subject.options.variant().title()),
        None if Variant::ALL.into_iter().any(|variant| race.report(variant).is_some()) => {
            format!("Measured on the {}.", race.settings.problem)
        }
        None => "Nothing starts until you ask. On a full board the weaker searches may take minutes, or use the whole budget.".into(),
    }
    });
    let chosen_card = move |variant| {
        when(
            move || race.read().variants.contains(&variant),
            move || vec![card(race, variant)],
        )
    };
    let measured = move || {
        let note = "Time is measured in this browser. The total includes choosing pagodas and building tables, and a short run is mostly warming up. \
            Memory is the most that the layers and any pattern database took at once.";
        vec![
            prose("status muted", Some("status"), status),
            group(
                "overview",
                vec![
                    markup("", text(race, draw::bars)),
                    markup("findings", text(race, draw::summary)),
                ],
            ),
            group("runners", Variant::ALL.map(chosen_card).into()),
            prose("muted", None, note.to_owned().into()),
            markup("muted", draw::glossary().into()),
        ]
    };
    vec![
        when(move || !complaint.read().is_empty(), trouble),
        when(move || race.read().refusal.is_none(), measured),
    ]
}

fn card(race: RwSignal<Race>, variant: Variant) -> AnyView {
    let face = move || Face::of("Run").idle(race.read().is_queued(variant));
    let mut buttons = vec![button(face, move || race.write().run(variant))];
    if variant == Variant::BreadthFirst {
        let face = move || Face::of("With prunes").pressed(race.read().blind_prunes);
        buttons.push(button(face, move || race.write().toggle_blind_prunes()));
    }
    let parts = vec![
        markup(
            "runner-heading",
            text(race, move |race| draw::heading(race, variant)),
        ),
        group("row", buttons),
        markup(
            "result",
            text(race, move |race| draw::result(race, variant)),
        ),
    ];
    region("panel", variant.title(), parts)
}
