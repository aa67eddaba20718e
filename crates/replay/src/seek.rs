//! Describes a destination in a run, and the progress towards it.

use lastpeg_search::Marks;
use serde::{Deserialize, Serialize};

/// A destination in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goto {
    /// The step with this number, or the last step if the number is past the end.
    Step(u64),
    /// The first step of the iteration with this number, or else the last step.
    Iteration(u32),
    /// The step of the expansion with this number, counted from 1, or else the last step.
    Expansion(u64),
    /// The first step after `from` that has one of the marks, or else `from`.
    Next { from: u64, marks: Marks },
    /// The last step before `from` that has one of the marks, or else `from`.
    Previous { from: u64, marks: Marks },
    /// The step `to`, unless a step after `from` has one of the marks first.
    Play { from: u64, to: u64, marks: Marks },
}

impl Goto {
    pub const END: Goto = Goto::Step(u64::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    pub step: u64,
    /// Whether the step or mark that was asked for exists. For `Play`, whether a mark stopped it.
    pub found: bool,
}

/// The state of a [`Goto`] that is in progress.
#[derive(Clone, Copy, Debug)]
pub enum Seek {
    Iteration(u32),
    Expansion(u64),
    /// Looks for a marked step from `at` to `last`, in either direction, and goes to `otherwise` if there
    /// is none.
    Scan {
        at: u64,
        last: u64,
        marks: Marks,
        otherwise: u64,
    },
    Settle(Arrival),
}

impl From<Goto> for Seek {
    fn from(goto: Goto) -> Seek {
        let scan = |at, last, marks, otherwise| Seek::Scan {
            at,
            last,
            marks,
            otherwise,
        };
        let settle = |step, found| Seek::Settle(Arrival { step, found });
        match goto {
            Goto::Step(step) => settle(step, true),
            Goto::Iteration(number) => Seek::Iteration(number),
            Goto::Expansion(0) => settle(0, true),
            Goto::Expansion(number) => Seek::Expansion(number),
            Goto::Next { from, marks } => scan(from.saturating_add(1), u64::MAX, marks, from),
            Goto::Previous { from: 0, .. } => settle(0, false),
            Goto::Previous { from, marks } => scan(from - 1, 0, marks, from),
            Goto::Play { from, to, .. } if to <= from => settle(to, false),
            Goto::Play { from, to, marks } => scan(from + 1, to, marks, to),
        }
    }
}
