//! How far a search has got, and what it can say if it is stopped there.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Outcome, Progress, Refutation, Solution};

/// A search without its nodes.
#[derive(Clone, Debug, Default)]
pub struct SearchStatus {
    /// The events so far.
    pub steps: u64,
    pub progress: Progress,
    /// The best that a search by layers has found. The others stop at their first.
    pub solution: Option<Solution>,
    pub outcome: Option<Outcome>,
}

/// Work beside the search that is partly done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TaskProgress {
    /// The build ends before every pattern is `solved`, because some cannot be won.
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
    /// What can be said of a search that is stopped at this point.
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
