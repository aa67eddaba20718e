//! The three tests that can prove, without searching, that a position cannot reach the goal.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_puzzle::{Board, Pegs, Problem};
use lastpeg_theory::{Pagoda, PegType, PositionClass, goals};

/// Why a test rules a position out, in words and on the board.
#[derive(Clone, PartialEq)]
pub struct PruneReason {
    pub words: String,
    pub overlay: Overlay,
}

pub type Test = fn(Problem, Pegs) -> Option<PruneReason>;

pub const PRUNE_TESTS: [(&str, Test); 3] = [
    ("Position class", wrong_class),
    ("Peg types", missing_type),
    ("Pagodas", too_light),
];

fn wrong_class(problem: Problem, pegs: Pegs) -> Option<PruneReason> {
    let finishes = PositionClass::of(problem.board(), pegs).finishes(problem.board());
    (!finishes.contains_all(problem.finish().holes())).then(|| PruneReason {
        words: if finishes.is_empty() {
            "The colours allow a last peg on no hole at all.".into()
        } else {
            "The colours allow a last peg only on the gold holes.".into()
        },
        overlay: Overlay::default().tint(finishes, Tone::A),
    })
}

fn missing_type(problem: Problem, pegs: Pegs) -> Option<PruneReason> {
    let finish = problem.finish().holes().single()?;
    let kin = PegType::of(finish).among(problem.board().holes);
    (kin & pegs).is_empty().then(|| PruneReason {
        words: format!("Only a peg from a gold hole can ever reach {finish}, and there is none."),
        overlay: Overlay::default().tint(kin, Tone::A),
    })
}

fn too_light(problem: Problem, pegs: Pegs) -> Option<PruneReason> {
    let pagoda = Pagoda::refuting(problem.board(), pegs, &goals(problem))?;
    Some(PruneReason {
        words: format!(
            "Under this pagoda the pegs weigh {}, and the goal weighs {}.",
            signed(pagoda.sum(pegs)),
            signed(pagoda.sum(problem.finish().holes()))
        ),
        overlay: weighted(problem.board(), &pagoda),
    })
}

pub fn weighted(board: &Board, pagoda: &Pagoda) -> Overlay {
    Overlay::default().weights(board.holes.iter().map(|hole| (hole, pagoda.weight(hole))))
}

/// Formats a number with a typographic minus sign instead of a hyphen.
pub fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}
