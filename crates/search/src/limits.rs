//! Decides when a search must stop early, and turns the way that it ended into an [`Outcome`].

use std::sync::{Mutex, MutexGuard, PoisonError};

use lastpeg_puzzle::Problem;
use lastpeg_theory::{Colouring, Knowledge};

use super::any_win::Lookahead;
use super::{Bound, NodeStorage, Options, Outcome, Refutation, Solution, Switch};

/// The reason that a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The algorithm's main loop has ended.
    Done,
    /// The algorithm has stopped at its first win, which may not be a shortest one.
    Win,
    /// The search for any win has proved the problem lost.
    Lost,
    OverBudget,
    OutOfNodes,
    /// The system has refused memory that the budget allowed.
    Refused,
}

/// The tests that can end a search early. A search and its snapshots share one `Limits`, so replaying a
/// batch does not repeat the lookahead's work.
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

    /// Returns the reason to stop, if there is one, for a search that holds `bytes`, has expanded
    /// `expanded` nodes, and whose best solution costs `best`. The caller checks the limit on nodes.
    pub fn reached(&self, bytes: u64, expanded: u64, best: Bound) -> Option<Ending> {
        if bytes > self.options.memory {
            return Some(Ending::OverBudget);
        }
        // A run without pagodas is meant to show what their absence costs, so it gets no lookahead until it
        // is about to give up. A search with a stack never runs out of memory, so it always gets the
        // lookahead.
        let is_helped = self.options.has(Switch::Pagodas)
            || self.options.variant().node_storage() == NodeStorage::Stack;
        let looks_ahead = best == Bound::INFINITE && is_helped;
        (looks_ahead && self.lookahead().refutes_after(expanded)).then_some(Ending::Lost)
    }

    /// Returns the outcome of a search that has ended. `cutoff` is a lower bound on the cost of any
    /// solution that it has not found. Before giving up with no solution, this lets the lookahead try to
    /// prove that there is none.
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
