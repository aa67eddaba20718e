//! A figure of g, h and f along a winning line.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_puzzle::{Jump, Move, Pegs, Problem};
use lastpeg_theory::{Heuristic, Side, Terms};
use leptos::prelude::*;
use maud::{Markup, html};

use crate::site::board::BoardView;
use crate::site::figures::shared::readout;
use crate::site::storage::resume;
use crate::site::ui::drawn;

pub fn figure(problem: Problem, line: &[Jump]) -> AnyView {
    let moves = Move::group(line);
    let total = moves.len();
    let heuristic = Heuristic::new(problem, Side::Forward, Terms::ALL);
    let mut positions = vec![problem.start()];
    for (made, next) in moves.iter().enumerate() {
        let play = |pegs: Pegs, jump: &Jump| jump.toggle(pegs);
        positions.push(next.jumps().iter().fold(positions[made], play));
    }
    let estimate = |&pegs: &Pegs| usize::from(heuristic.estimate(pegs, None).h);
    let estimates = StoredValue::new(positions.iter().map(estimate).collect::<Vec<_>>());

    let g = RwSignal::new(0);
    resume::keep_count(g, total);
    let h = move || estimates.read_value()[g.get()];
    let pegs = Signal::derive(move || positions[g.get()]);
    let overlay = Signal::derive(move || {
        let next = moves.get(g.get()).map_or(&[][..], Move::jumps).iter();
        let overlay = Overlay::default().goal(problem.finish());
        next.fold(overlay, |overlay, &jump| overlay.jump(jump, Tone::Accent))
    });
    view! {
        <div class="solution-board">
            <BoardView board=problem.board_id() pegs overlay label=Signal::derive(move || format!("Pegs on {}", pegs.get())) />
        </div>
        <label class="board-bar">
            "Moves made"
            <input
                type="range"
                min="0"
                max=total.to_string()
                value=g.get_untracked().to_string()
                on:input=move |event| g.set(event_target_value(&event).parse().unwrap_or(0).min(total))
            />
        </label>
        <div class="figure-side">
            <dl class="figure-readouts symbols" aria-live="polite" aria-atomic="true">
                {readout("g, made", Signal::derive(move || g.get().to_string()))}
                {readout("h, at least", Signal::derive(move || h().to_string()))}
                {readout("f = g + h", Signal::derive(move || (g.get() + h()).to_string()))}
            </dl>
            <svg class="figure-chart" viewBox="0 0 304 152" aria-hidden="true" {..drawn(move || chart(&estimates.read_value(), g.get()))} />
        </div>
    }
    .into_any()
}

/// Draws a column for each position on the line: g with h on top, under a rule at the true cost.
fn chart(estimates: &[usize], chosen: usize) -> Markup {
    let total = estimates.len() - 1;
    let (pitch, unit) = (304 / estimates.len(), 130 / total.max(1));
    let (width, truth) = (pitch * 3 / 4, 150 - total * unit);
    let column = |x: usize, height: usize| format!("M{x} 150h{width}v-{height}h-{width}z");
    html! {
        text y=(truth - 6) { "The true cost, " (total) }
        path.truth d={ "M0 " (truth) "H304" } {}
        @for (g, h) in estimates.iter().enumerate() {
            g.chosen[g == chosen] {
                path.owed d=(column(g * pitch + 1, (g + h) * unit)) {}
                path.made d=(column(g * pitch + 1, g * unit)) {}
            }
        }
    }
}
