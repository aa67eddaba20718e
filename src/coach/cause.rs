//! Why a game is lost, in plain words.

use super::{Hint, Verdict, straggler};
use crate::puzzle::{Pegs, Problem};
use crate::search::Proof;
use crate::theory::goals;

/// A sentence, and the pegs that it speaks of. `problem` starts from the position after the losing jump,
/// and `hint` and `stranded` are the solver's answers about it.
pub fn cause_of_loss(problem: Problem, hint: &Hint, stranded: Option<Pegs>) -> (String, Pegs) {
    let finish = problem.finish();
    let burden = burden(problem, hint);
    let words = match (stranded, hint.line.last()) {
        _ if problem.jump_count() == 0 => "It was the last jump, and it missed the goal.".into(),
        (_, Some(last))
            if hint.verdict == Verdict::Elsewhere && stranded.is_none_or(|pegs| pegs.len() > 1) =>
        {
            return (
                format!(
                    "After it one peg can still be left, on {}, but no longer on {finish}.",
                    last.to
                ),
                Pegs::NONE,
            );
        }
        _ if problem.has_no_jump() => "After it no peg can jump.".into(),
        (Some(pegs), _) => {
            let words = match pegs.len() {
                1 => format!(
                    "After it the peg on {pegs} can no longer be fetched: no line of play empties that hole."
                ),
                count => format!(
                    "After it the pegs on {} can no longer {} be fetched: every line of play leaves one of those holes filled.",
                    pegs.in_words(),
                    if count == 2 { "both" } else { "all" }
                ),
            };
            return (words, pegs);
        }
        _ if !burden.is_empty() => {
            let (pegs, goal) = (
                if burden.len() == 1 { "peg" } else { "pegs" },
                finish.in_words(),
            );
            let words = format!(
                "After it too few pegs are well placed to fetch the {pegs} on {} and still leave {goal}.",
                burden.in_words()
            );
            return (words, burden);
        }
        _ if hint.verdict == Verdict::Lost && !finish.is_pattern() => match straggler(problem) {
            Some(hole) => {
                let words = format!(
                    "After it some peg is always left behind. At best you end with two, for example by fetching all but the one on {hole}."
                );
                return (words, Pegs::only(hole));
            }
            None => "After it every line of play leaves two pegs or more.".into(),
        },
        _ => format!("After it no line of play leaves {}.", finish.in_words()),
    };
    (words, Pegs::NONE)
}

/// The pegs of negative weight, if a pagoda refutes the position only because of them.
fn burden(problem: Problem, hint: &Hint) -> Pegs {
    let Some(Proof::Pagoda(pagoda)) = &hint.proof else {
        return Pegs::NONE;
    };
    let to_fetch = problem.start() - problem.finish().holes();
    let costly: Pegs = to_fetch
        .iter()
        .filter(|&hole| pagoda.weight(hole) < 0)
        .collect();
    match pagoda.sum(problem.start() - costly) >= pagoda.least_sum(&goals(problem)) {
        true => costly,
        false => Pegs::NONE,
    }
}
