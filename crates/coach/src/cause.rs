//! Explains in plain words why a game is lost.

use lastpeg_advice::{Hint, Verdict};
use lastpeg_puzzle::{Pegs, Problem};
use lastpeg_search::Proof;
use lastpeg_theory::goals;

/// A longer list of holes tells a player nothing that they can use.
const MOST_NAMED: usize = 4;

/// A reason for a loss that the solver has proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    pub words: String,
    /// The pegs that are to blame, if the proof names any.
    pub pegs: Pegs,
    /// Whether the words say only that the game is lost, with no reason specific to the position.
    pub is_general: bool,
}

impl Cause {
    /// Chooses the explanation. `problem` starts from the position after the losing jump, and `hint` and
    /// `stranded` are the solver's answers about that position.
    pub fn of(problem: Problem, hint: &Hint, stranded: Option<Pegs>) -> Cause {
        let (finish, negative_weight_pegs) =
            (problem.finish(), negative_weight_pegs(problem, hint));
        let particular = |words: String, pegs: Pegs| Cause {
            words,
            pegs,
            is_general: false,
        };
        let is_elsewhere =
            hint.verdict == Verdict::Elsewhere && stranded.is_none_or(|pegs| pegs.len() > 1);
        match (stranded, hint.line.last()) {
            _ if problem.jump_count() == 0 => particular(
                "It was the last jump, and it missed the goal.".into(),
                Pegs::NONE,
            ),
            (_, Some(last)) if is_elsewhere => particular(
                format!(
                    "After it one peg can still be left, on {}, but no longer on {finish}.",
                    last.to
                ),
                Pegs::NONE,
            ),
            _ if problem.has_no_jump() => {
                particular("After it no peg can jump.".into(), Pegs::NONE)
            }
            (Some(pegs), _) if pegs.len() == 1 => particular(
                format!(
                    "After it the peg on {pegs} is cut off: no line of play empties that hole."
                ),
                pegs,
            ),
            (Some(pegs), _) => particular(
                format!(
                    "After it every line of play leaves a peg on one of {}.",
                    pegs.in_words()
                ),
                pegs,
            ),
            _ if (1..=MOST_NAMED).contains(&negative_weight_pegs.len()) => particular(
                format!(
                    "After it too few pegs are well placed to clear {} and still leave {}.",
                    negative_weight_pegs.in_words(),
                    finish.in_words()
                ),
                negative_weight_pegs,
            ),
            _ => Cause {
                words: match hint.verdict == Verdict::Lost && !finish.is_pattern() {
                    true => "After it every line of play leaves two pegs or more.".into(),
                    false => format!("After it no line of play leaves {}.", finish.in_words()),
                },
                pegs: Pegs::NONE,
                is_general: true,
            },
        }
    }
}

/// Returns the pegs of negative weight that must be cleared, if the hint's pagoda would not refute the
/// position without them. Otherwise the result is empty.
fn negative_weight_pegs(problem: Problem, hint: &Hint) -> Pegs {
    let Some(Proof::Pagoda(pagoda)) = &hint.proof else {
        return Pegs::NONE;
    };
    let to_clear = problem.start() - problem.finish().holes();
    let costly: Pegs = to_clear
        .iter()
        .filter(|&hole| pagoda.weight(hole) < 0)
        .collect();
    match pagoda.sum(problem.start() - costly) >= pagoda.least_sum(&goals(problem)) {
        true => costly,
        false => Pegs::NONE,
    }
}
