//! A figure of the nodes expanded in each iteration of a real search.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_puzzle::{Hole, Problem, thousands};
use lastpeg_search::{Outcome, Progress, Variant};
use lastpeg_theory::Side;
use leptos::prelude::*;

use super::solving::Solving;
use crate::site::board::EditBoard;
use crate::site::figures::shared::{RemarkKind, bar_row, remark};
use crate::site::storage::resume;

/// Builds the figure. With `bidirectional`, the forward search runs too, and the bars use one scale
/// for both searches so that they can be compared.
pub fn figure(first: Problem, bidirectional: bool) -> AnyView {
    let board = first.board();
    let problem = RwSignal::new(first);
    let round_trip = move |hole: Hole| Problem::new(board.id, board.holes.without(hole), hole).ok();
    resume::keep(
        problem,
        "hole",
        |problem| problem.finish().to_string(),
        |name| round_trip(board.hole(name).ok()?),
    );
    let forward = Solving::new();
    let shown = if bidirectional {
        Solving::new()
    } else {
        forward
    };
    Effect::new(move || {
        forward.start(problem.get(), Variant::Forward);
        if bidirectional {
            shown.start(problem.get(), Variant::Bidirectional);
        }
    });
    let vacate = move |hole: Hole| {
        if let Some(chosen) = round_trip(hole) {
            problem.set(chosen);
        }
    };
    let finished = move |run: Solving| run.outcome().zip(run.progress());
    let both = Memo::new(move |_| finished(shown).zip(finished(forward)));
    let failure = move || shown.failure.get().or(forward.failure.get());
    let said = Signal::derive(move || match (failure(), &*both.read()) {
        (Some(failure), _) => (RemarkKind::Bad, format!("{failure} Tap a hole to retry.")),
        (_, None) => (RemarkKind::Plain, "Searching…".into()),
        (_, Some(((Outcome::Solved(solution), run), (_, alone)))) => {
            let (moves, nodes) = (solution.moves().len(), thousands(run.expanded));
            let rival = format!(" Forward alone takes {}.", thousands(alone.expanded));
            let rival = if bidirectional { &rival } else { "" };
            (
                RemarkKind::Plain,
                format!("{moves} moves, proved in {nodes} nodes.{rival}"),
            )
        }
        (_, Some(((outcome, _), _))) => (RemarkKind::Plain, outcome.to_string()),
    });
    let table = move || both.get().map(|((_, run), (_, alone))| rows(&run, &alone));
    view! {
        <EditBoard
            board=board.id
            pegs=Signal::derive(move || problem.get().start())
            overlay=Signal::derive(move || Overlay::default().goal(problem.get().finish()))
            label="Choose the hole to start and finish on".to_string()
            on_hole=Callback::new(vacate)
        />
        <div class="figure-side" aria-busy=move || (both.read().is_none() && failure().is_none()).to_string()>
            {remark(said)}
            <table class="figure-bars" hidden=move || both.read().is_none()>
                <thead>
                    <tr><th>"Side"</th><th>"Cutoff"</th><th>"Nodes"</th><td aria-hidden="true" /></tr>
                </thead>
                <tbody>{table}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn rows(run: &Progress, rival: &Progress) -> Vec<AnyView> {
    let all = run.iterations.iter().chain(&rival.iterations);
    let most = all.map(|each| each.tally().expanded).fold(1, u64::max);
    let rows = run.iterations.iter().map(|iteration| {
        let (side, nodes) = (
            iteration.side.unwrap_or(Side::Forward),
            iteration.tally().expanded,
        );
        let cells = [
            side.to_string(),
            iteration.cutoff.to_string(),
            thousands(nodes),
        ];
        bar_row(Tone::of(side).class(), cells, nodes * 100 / most)
    });
    rows.collect()
}
