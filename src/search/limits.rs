//! What may stop a search before its own loop ends, and the verdict either way.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::any_win::Lookahead;
use super::{Bound, NodeStorage, Options, Outcome, Refutation, Solution, Switch};
use crate::puzzle::Problem;
use crate::theory::{Colouring, Knowledge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The algorithm has come to its own end.
    Done,
    /// It has stopped at its first win, which may not be a shortest one.
    Win,
    /// The search for any win has proved the problem lost.
    Lost,
    OverBudget,
    OutOfNodes,
    /// The system has refused memory that the budget allowed.
    Refused,
}

/// Shared by a search and its snapshots.
pub struct Limits {
    problem: Problem,
    options: Options,
    pub refuted_by: Option<Colouring>,
    lookahead: Mutex<Lookahead>,
}

impl Limits {
    pub fn new(knowledge: &Knowledge, options: Options) -> Limits {
        Limits {
            problem: knowledge.problem,
            options,
            refuted_by: knowledge.refuted_by,
            lookahead: Mutex::new(Lookahead::new(knowledge.problem)),
        }
    }

    fn lookahead(&self) -> MutexGuard<'_, Lookahead> {
        self.lookahead
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether to stop, with `bytes` held, `expanded` nodes done and `best` found.
    pub fn reached(&self, bytes: u64, expanded: u64, best: Bound) -> Option<Ending> {
        if bytes > self.options.memory {
            return Some(Ending::OverBudget);
        }
        // A run that prunes by no pagoda is there to show what that costs, so it gets no help until
        // it would give up. A stack never would.
        let is_helped = self.options.has(Switch::Pagodas)
            || self.options.variant().node_storage() == NodeStorage::Stack;
        let looks_ahead = best == Bound::INFINITE && is_helped;
        (looks_ahead && self.lookahead().refutes_after(expanded)).then_some(Ending::Lost)
    }

    /// No solution that is yet to be found costs less than `cutoff`.
    pub fn outcome(&self, ending: Ending, best: Option<Solution>, cutoff: Bound) -> Outcome {
        let cost = Bound::from(best.as_ref().map(|best| best.moves().len() as u8));
        match ending {
            Ending::Lost => Outcome::Unsolvable(Refutation::Lookahead),
            Ending::Win if cost > cutoff => Outcome::Found(best.expect("a win has its line")),
            _ if ending == Ending::Done || cost <= cutoff => {
                best.map_or_else(|| Outcome::Unsolvable(self.refutation()), Outcome::Solved)
            }
            Ending::OverBudget | Ending::OutOfNodes
                if best.is_none() && self.lookahead().refutes_within(usize::MAX) =>
            {
                Outcome::Unsolvable(Refutation::Lookahead)
            }
            _ => Outcome::GaveUp {
                at_least: cutoff.0,
                best,
                early: ending == Ending::Refused,
                out_of_nodes: ending == Ending::OutOfNodes,
            },
        }
    }

    fn refutation(&self) -> Refutation {
        match self.refuted_by {
            Some(colouring) => Refutation::PositionClass(colouring),
            None if self.problem.has_no_jump() => Refutation::NoJump,
            None => Refutation::Exhausted,
        }
    }
}
