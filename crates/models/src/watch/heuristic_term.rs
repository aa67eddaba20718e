//! Explains the individual terms of h on the board.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_puzzle::{Problem, counted};
use lastpeg_theory::{Estimate, Side};

/// One term of h, which the user can choose to see on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeuristicTerm {
    Corners,
    Types,
    Regions,
}

impl HeuristicTerm {
    pub const ALL: [HeuristicTerm; 3] = [
        HeuristicTerm::Corners,
        HeuristicTerm::Types,
        HeuristicTerm::Regions,
    ];

    pub fn name(self) -> &'static str {
        ["corners", "types", "regions"][self as usize]
    }

    pub fn tone(self) -> Tone {
        [Tone::D, Tone::A, Tone::B][self as usize]
    }

    pub(super) fn moves(self, estimate: &Estimate) -> u8 {
        [
            estimate.corner_moves,
            estimate.type_moves,
            estimate.region_moves,
        ][self as usize]
    }

    /// Adds the term's marks to the overlay, and returns that with a caption that explains the term's
    /// value.
    pub(super) fn explain(
        self,
        overlay: Overlay,
        problem: Problem,
        side: Side,
        estimate: &Estimate,
    ) -> (Overlay, String) {
        let verb = |forward, backward| {
            if side == Side::Forward {
                forward
            } else {
                backward
            }
        };
        let worst = estimate
            .types
            .iter()
            .filter(|term| term.surplus > 0)
            .max_by_key(|term| term.moves);
        let (overlay, owed, words) = match (self, worst) {
            (HeuristicTerm::Corners, _) => {
                let corners = counted(estimate.corners.len(), "corner");
                let words = format!("{corners} to {}, a move each", verb("empty", "fill"));
                (
                    overlay.ring(estimate.corners, self.tone()),
                    estimate.corners.len(),
                    words,
                )
            }
            (HeuristicTerm::Types, Some(term)) => {
                let (pegs, most) = (counted(term.surplus.into(), "peg"), term.per_move);
                let words = format!(
                    "{pegs} on gold to {}, at most {most} a move",
                    verb("capture", "restore")
                );
                let holes = term.peg_type.among(problem.board().holes);
                (
                    overlay.tint(holes, self.tone()),
                    term.surplus.div_ceil(most).into(),
                    words,
                )
            }
            (HeuristicTerm::Types, None) => (overlay, 0, "No type of peg calls for a move".into()),
            (HeuristicTerm::Regions, _) => {
                let regions = counted(estimate.regions.len(), "region");
                let words = format!(
                    "{regions} to {}, a move each",
                    verb("break from inside", "fill")
                );
                let outline = |overlay: Overlay, &region| overlay.outline(region, self.tone());
                (
                    estimate.regions.iter().fold(overlay, outline),
                    estimate.regions.len(),
                    words,
                )
            }
        };
        let is_discounted = owed > self.moves(estimate).into();
        (
            overlay,
            words
                + if is_discounted {
                    ", less the move under way."
                } else {
                    "."
                },
        )
    }
}
