//! What a review draws on the board.

use lastpeg_advice::JumpVerdict;
use lastpeg_drawing::{Overlay, Tone};
use lastpeg_puzzle::Problem;
use lastpeg_puzzle::{Jump, Pegs};
use lastpeg_search::Proof;

use super::state::ReviewState;
use crate::review::analysis::CostlyJump;

fn ends(jump: Jump) -> Pegs {
    jump.holes().without(jump.over)
}

pub fn overlay(state: &ReviewState) -> Overlay {
    let (review, shown) = (&state.review, state.shown());
    let mut overlay = with_plan(
        Overlay::default().goal(shown.problem().finish()),
        state.rest_of_plan(),
    );
    let is_at_the_loss = review.is_at_the_loss(&shown);
    let losing = review.losing_jump().filter(|_| is_at_the_loss);
    if let Some(jump) = state.refused().or(losing.map(|(_, jump)| jump)) {
        overlay = overlay.unjump(jump, Tone::Bad).tag(ends(jump));
    } else if let Some(CostlyJump { played, better, .. }) = review.costly_jump_at(&shown) {
        overlay = overlay.unjump(played, Tone::Bad).jump(better, Tone::Good);
        return overlay.tag(ends(played) | ends(better));
    }

    let blamed = review.cause.as_ref().map_or(Pegs::NONE, |cause| cause.pegs);
    if is_at_the_loss {
        // Beside a plan's arrows, a mark on each safe jump would be too much to take in.
        let choices = review.choices.iter().flatten();
        let marked =
            choices.filter(|choice| choice.1 != JumpVerdict::Losing && review.plan.is_none());
        let overlay = marked.fold(overlay, |overlay, &(jump, jump_verdict)| {
            overlay.badge(jump, jump_verdict.into())
        });
        return overlay
            .ring(blamed & shown.pegs(), Tone::Bad)
            .tag(blamed | review.plan.iter().map(|plan| plan.cleared).collect());
    }
    match review.proof_at(&shown) {
        Some(proof) => draw_proof(overlay.ring(blamed, Tone::Bad), shown.remaining(), proof),
        None => overlay,
    }
}

/// Draws a plan's jumps as arrows, each numbered on the hole that it leaves. An arrow that would
/// cover an earlier one is left out until that earlier jump has been made.
fn with_plan(mut overlay: Overlay, jumps: &[Jump]) -> Overlay {
    for (place, &jump) in jumps.iter().enumerate() {
        let lies_over = |earlier: &Jump| (earlier.holes() & jump.holes()).len() > 1;
        if !jumps[..place].iter().any(lies_over) {
            overlay = overlay.jump(jump, Tone::Good);
        }
        overlay = overlay.tag(ends(jump));
        let numbers = (1..)
            .zip(jumps)
            .filter(|(_, other)| other.from == jump.from);
        let numbers: Vec<String> = numbers
            .map(|(number, _): (u8, _)| number.to_string())
            .collect();
        if jumps.len() > 1 {
            overlay = overlay.label(jump.from, numbers.join(","));
        }
    }
    overlay
}

/// Adds the colours or the weights that a proof refers to.
pub fn draw_proof(overlay: Overlay, problem: Problem, proof: &Proof) -> Overlay {
    let board = problem.board();
    match proof {
        Proof::Class(colouring) => overlay.colouring(board, *colouring),
        Proof::Pagoda(pagoda) => {
            overlay.weights(board.holes.iter().map(|hole| (hole, pagoda.weight(hole))))
        }
        Proof::Exhausted(_) => overlay,
    }
}
