//! Shows why the goal is out of reach, in words and figures that go with the proof drawn on the board.

use lastpeg_coach::{COLOUR_NAMES, explain_proof};
use lastpeg_drawing::Tone;
use lastpeg_figures::signed;
use lastpeg_links::{Link, Route, Section};
use lastpeg_puzzle::{Finish, Pegs, Problem};
use lastpeg_search::Proof;
use lastpeg_theory::{Colouring, goals};
use leptos::prelude::*;

use crate::site::urls::href;

/// Explains a proof that the goal is out of reach. `problem` starts from the position on the board.
#[component]
pub fn Why(problem: Problem, proof: Proof) -> impl IntoView {
    let (heading, goal) = match problem.finish() {
        Finish::Any => ("Why not".into(), "The lightest possible last peg".into()),
        finish if finish.is_pattern() => ("Why not".into(), "The goal".into()),
        hole => (format!("Why not {hole}"), format!("A last peg on {hole}")),
    };
    let reason = explain_proof(&proof, problem);
    let (figures, link, topic) = match proof {
        Proof::Class(colouring) => (
            colour_counts(problem, colouring),
            Link::from(Section::PositionClass),
            "More on position class",
        ),
        Proof::Pagoda(pagoda) => {
            let [now, needed] = [
                pagoda.sum(problem.start()),
                pagoda.least_sum(&goals(problem)),
            ]
            .map(signed);
            (
                view! {
                    <p class="why-sums">
                        <span>"The pegs now weigh " <strong data-stat="pagoda-now">{now}</strong></span>
                        <span>"<"</span>
                        <span>{format!("{goal} weighs ")} <strong data-stat="pagoda-goal">{needed}</strong></span>
                    </p>
                }
                .into_any(),
                Section::Pagodas.into(),
                "More on pagodas",
            )
        }
        Proof::Exhausted(_) => (
            ().into_any(),
            Route::Algorithm.into(),
            "More on searching from both ends",
        ),
    };
    view! {
        <div class="why">
            <h2 class="label">{heading}</h2>
            {figures}
            <p>{reason} " " <a href=href(link)>{topic}</a></p>
        </div>
    }
}

fn colour_counts(problem: Problem, colouring: Colouring) -> AnyView {
    let row = |name: &'static str, pegs: Pegs| {
        let cell = |count: usize| {
            view! { <td>{format!("{count} {}", if count.is_multiple_of(2) { "even" } else { "odd" })}</td> }
        };
        view! { <tr><th scope="row">{name}</th> {colouring.counts(pegs).map(cell)}</tr> }
    };
    let goal = Some(problem.finish().holes()).filter(|holes| !holes.is_empty());
    let colours = COLOUR_NAMES.into_iter().zip(Tone::GROUPS).map(|(letter, tone)| {
        view! { <th scope="col"><span class=format!("swatch {}", tone.class()) /> " " {letter}</th> }
    });
    view! {
        <table>
            <thead><tr><th scope="col">"Pegs on"</th> {colours.collect_view()}</tr></thead>
            <tbody>{row("Now", problem.start())} {goal.map(|goal| row("Goal", goal))}</tbody>
        </table>
    }
    .into_any()
}
