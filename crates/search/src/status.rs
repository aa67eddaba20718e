//! How far a search has got, and the outcome to report if it is stopped there.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Outcome, Progress, Refutation, Solution};

/// The state of a search, apart from its nodes.
#[derive(Clone, Debug, Default)]
pub struct SearchStatus {
    /// The number of steps taken so far.
    pub steps: u64,
    pub progress: Progress,
    /// The best solution that a layered search has found so far. Other searches end at their first
    /// solution, and leave this `None`.
    pub solution: Option<Solution>,
    pub outcome: Option<Outcome>,
}

/// The progress of a background task that is partly done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TaskProgress {
    /// A pattern database is being built. It ends before `solved` counts every pattern, because some
    /// patterns cannot reach the goal.
    Patterns {
        holes: u8,
        solved: u64,
    },
    BeamSearch {
        percent: u8,
    },
}

impl fmt::Display for TaskProgress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TaskProgress::Patterns { holes, solved } => write!(
                f,
                "Building a pattern database on {holes} holes: {}% of its patterns solved",
                (100 * solved) >> holes
            ),
            TaskProgress::BeamSearch { percent } => {
                write!(f, "Beam search for a win: {percent}% done")
            }
        }
    }
}

impl Outcome {
    /// Returns the outcome of a search that is stopped with this progress. If its bounds already settle the
    /// problem, the outcome is that answer rather than `Stopped`.
    pub fn of_stopped(progress: &Progress, best: Option<Solution>) -> Outcome {
        match best {
            Some(best) if progress.may_stop() => Outcome::Solved(best),
            None if progress.may_stop() => Outcome::Unsolvable(Refutation::Exhausted),
            best => Outcome::Stopped {
                at_least: progress.remaining_bound().0,
                best,
            },
        }
    }
}
