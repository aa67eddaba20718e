//! The node's board and its children or, at the end, the solution.

use leptos::prelude::*;

use super::Watch;
use super::chart::Chart;
use super::children::{beside_the_node, shares};
use super::layer::layers;
use super::panel_box::PanelBox;
use super::waiting::WaitingPanel;
use crate::drawing::{Overlay, Tone};
use crate::puzzle::{Problem, counted};
use crate::search::Solution;
use crate::site::board::{BoardView, SolutionPlayer, mini_board};
use crate::site::ui::{Button, When, live, memo};
use crate::site::watch::model::{Closeup, Lens, Panel, State, travel_overlay};

#[component]
pub fn Stage(watch: Watch) -> impl IntoView {
    let ending = watch.signal(|state| Some((state.subject.problem, state.solution()?.clone())));
    let beside = |state: &State| {
        state
            .column
            .map_or_else(|| beside_the_node(state), |pegs| layers(state, pegs))
    };
    view! {
        <div class="stage">
            <When shown=watch.signal(State::shows_node)><NodePanel watch /></When>
            {live(move || ending.get().map(|(problem, solution)| view! { <SolutionPanel problem solution /> }))}
            <Chart watch />
        </div>
        <When shown=watch.signal(|state| state.shows(Panel::Children) || state.shows(Panel::Waiting))>
            <div class="strip">
                <PanelBox watch panel=Panel::Children>
                    <div class="scrolls" role="group" aria-label="Cards" tabindex="0">
                        <div class="drawing">{live(move || watch.depict(beside))}</div>
                    </div>
                    <When shown=watch.signal(|state| state.column.is_some())>
                        <Button on_press=watch.press(|state| state.choose_column(None))>"Close"</Button>
                    </When>
                </PanelBox>
                <WaitingPanel watch />
            </div>
        </When>
    }
}

#[component]
fn NodePanel(watch: Watch) -> impl IntoView {
    let board = watch.signal(|state| state.subject.problem.board_id());
    let closeup = memo(move || watch.depict(Closeup::of));
    let pegs = memo(move || closeup.read().pegs);
    let overlay = memo(move || closeup.read().overlay.clone());
    let label = memo(move || format!("{} on {}", counted(pegs.get().len(), "peg"), pegs.get()));
    let twin = move || {
        let ((pegs, jump, g), side) = closeup.with(|closeup| closeup.twin.zip(closeup.side))?;
        let overlay = travel_overlay(Overlay::default(), side, jump);
        Some(
            view! { <div class="twin">{mini_board(board.get().board(), pegs, &overlay)}{format!("twin, g = {g}")}</div> },
        )
    };
    let lens_button = move |lens: Lens| {
        let moves = move || {
            closeup
                .read()
                .terms
                .map(|terms| terms[lens as usize].to_string())
        };
        view! {
            <Button
                pressed=watch.signal(move |state| state.lens == Some(lens))
                idle=memo(move || moves().is_none())
                on_press=watch.press(move |state| state.lens = Some(lens).filter(|_| state.lens != Some(lens)))
            >
                <span class=format!("swatch {}", lens.tone().class()) />{lens.name()} " " <b>{live(moves)}</b>
            </Button>
        }
    };
    view! {
        <PanelBox watch panel=Panel::Node>
            <h2 class="label">{live(move || closeup.read().title.clone())}</h2>
            <div class="node-board"><BoardView board pegs overlay label />{live(twin)}</div>
            <p class="caption">{live(move || closeup.read().caption.clone())}</p>
            <div class="lenses">{Vec::from(Lens::ALL.map(lens_button))}</div>
        </PanelBox>
    }
}

#[component]
fn SolutionPanel(problem: Problem, solution: Solution) -> impl IntoView {
    let tones: Vec<Tone> = (0..solution.jumps.len())
        .map(|place| Tone::of(solution.side_of(place)))
        .collect();
    let autoplay = !matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches());
    let (moves, shares) = (counted(solution.moves().len(), "move"), shares(&solution));
    view! {
        <section class="ending" aria-label="The solution">
            <div class="ending-heading"><h2>{moves}</h2><p>{shares.map(|shares| ("Found as ", shares))}</p></div>
            <SolutionPlayer board=problem.board_id() start=problem.start() goal=problem.finish() jumps=solution.jumps tones autoplay />
        </section>
    }
}
