//! Random access to the steps of any search. Events are never stored: they are replayed from checkpoints.
//!
//! A run is the whole sequence of a search's steps, and each step has one event. A batch is the steps that
//! a search takes between two points at which it can make a snapshot of itself. A checkpoint is one of the
//! few snapshots that a run keeps.
//!
//! Counting a batch executes it and records only how many steps it has and which marks (kinds of event)
//! they may have. The head is the end of the last counted batch. Opening a batch works out its steps in
//! full, and one batch is open at a time.

mod checkpoints;
mod run;
mod seek;

pub use run::Run;
pub use seek::{Arrival, Goto, Seek};
