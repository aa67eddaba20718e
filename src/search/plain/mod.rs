//! Bidirectional BFIDA* in ordinary Rust. `/algorithm` shows `bidirectional_bfida.rs`, and a test holds
//! the fast engine to it, event for event.

mod bidirectional_bfida;
mod explored;
mod nodes;
mod trace;

use self::trace::Trace;
use super::{Event, Options};
use crate::puzzle::Problem;

pub const SOURCE: &str = include_str!("bidirectional_bfida.rs");

/// Every event of a run. The options are the bidirectional variant's.
pub fn events(problem: Problem, options: Options) -> Vec<Event> {
    let mut trace = Trace::new(options);
    let outcome = bidirectional_bfida::search(&options.knowledge(problem), options, &mut trace);
    trace.finish(outcome)
}
