//! Moving about in any search's run. Events are never stored: they are replayed from checkpoints.

mod checkpoints;
mod run;
mod seek;

pub use run::Run;
pub use seek::{Arrival, Goto, Seek};
