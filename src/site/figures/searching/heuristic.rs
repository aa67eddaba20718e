//! A figure of the heuristic's terms, for a position that the reader edits.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_puzzle::{Board, Problem, counted};
use lastpeg_theory::{Estimate, Heuristic, Side, Terms, TypeTerm};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::site::figures::shared::{RemarkKind, editable, readout, remark};
use crate::site::storage::resume;
use crate::site::ui::Button;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum ShownTerm {
    Corners,
    Types,
    Regions,
}

impl ShownTerm {
    const ALL: [(ShownTerm, &str); 3] = [
        (ShownTerm::Corners, "Corners"),
        (ShownTerm::Types, "Types"),
        (ShownTerm::Regions, "Regions"),
    ];

    fn overlay(self, board: &Board, estimate: &Estimate) -> Overlay {
        let overlay = Overlay::default();
        match self {
            ShownTerm::Corners => overlay.tint(estimate.corners, Tone::D),
            ShownTerm::Types => {
                let worst = worst_type(estimate).map(|term| term.peg_type.among(board.holes));
                overlay.tint(worst.unwrap_or_default(), Tone::A)
            }
            ShownTerm::Regions => {
                let regions = estimate.regions.iter();
                regions.fold(overlay, |overlay, &holes| overlay.outline(holes, Tone::B))
            }
        }
    }

    fn working(self, estimate: &Estimate) -> String {
        match (self, worst_type(estimate)) {
            (ShownTerm::Corners, _) => {
                let corners = counted(estimate.corners.len(), "corner");
                format!("{corners} to empty, at one move each.")
            }
            (ShownTerm::Types, Some(term)) => format!(
                "{} on gold to capture, and one move takes at most {}.",
                counted(term.surplus.into(), "peg"),
                term.per_move
            ),
            (ShownTerm::Types, None) => "No counted type has a peg too many.".into(),
            (ShownTerm::Regions, _) => {
                let regions = counted(estimate.regions.len(), "full region");
                format!("{regions} with no hole shared, at one move each.")
            }
        }
    }
}

fn worst_type(estimate: &Estimate) -> Option<&TypeTerm> {
    let owing = estimate.types.iter().filter(|term| term.moves > 0);
    owing.max_by_key(|term| term.moves)
}

pub fn figure(problem: Problem) -> AnyView {
    let heuristic = Heuristic::new(problem, Side::Forward, Terms::ALL);
    let pegs = RwSignal::new(problem.start());
    let shown = RwSignal::new(ShownTerm::Regions);
    resume::keep_value(shown, "term");
    let estimate = Memo::new(move |_| heuristic.estimate(pegs.get(), None));
    let number =
        move |of: fn(&Estimate) -> u8| Signal::derive(move || of(&estimate.read()).to_string());
    let overlay = Signal::derive(move || shown.get().overlay(problem.board(), &estimate.read()));
    let choices = ShownTerm::ALL.map(|(term, name)| {
        let pressed = Signal::derive(move || shown.get() == term);
        view! { <Button pressed on_press=move || shown.set(term)>{name}</Button> }
    });
    let said = Signal::derive(move || {
        if let Err(error) = Problem::new(problem.board_id(), pegs.get(), problem.finish()) {
            return (RemarkKind::Plain, error.to_string());
        }
        let estimate = estimate.read();
        let words = format!(
            "{} In all, h = {} + max({}, {}) = {}.",
            shown.get().working(&estimate),
            estimate.corner_moves,
            estimate.type_moves,
            estimate.region_moves,
            estimate.h
        );
        (RemarkKind::Plain, words)
    });
    view! {
        {editable(problem, pegs, overlay)}
        <div class="figure-side">
            <dl class="figure-readouts">
                {readout("Corners", number(|estimate| estimate.corner_moves))}
                {readout("Types", number(|estimate| estimate.type_moves))}
                {readout("Regions", number(|estimate| estimate.region_moves))}
            </dl>
            <div class="row" role="group" aria-label="Term to draw">{Vec::from(choices)}</div>
            {remark(said)}
        </div>
    }
    .into_any()
}
