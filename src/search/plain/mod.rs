//! Bidirectional BFIDA* written to be read, with ordinary collections. The `/algorithm` page shows
//! `bidirectional_bfida.rs`, and a test checks that the fast engine gives exactly the same events.
//!
//! A position's *images* are its rotations and reflections under the problem's symmetries. A side's
//! *frontier* is the nodes that had a child cut in its last iteration. A pagoda's *floor* is the least sum
//! from which a position can still reach the other side.

mod bidirectional_bfida;
mod explored;
mod nodes;
mod trace;

use self::trace::Trace;
use super::{Event, Options};
use crate::puzzle::Problem;

pub const SOURCE: &str = include_str!("bidirectional_bfida.rs");

/// Runs the search and returns all its events. `options` must be for the bidirectional variant.
pub fn events(problem: Problem, options: Options) -> Vec<Event> {
    let mut trace = Trace::new(options);
    let outcome = bidirectional_bfida::search(&options.knowledge(problem), options, &mut trace);
    trace.finish(outcome)
}
