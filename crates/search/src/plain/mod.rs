//! BFIDA* written to be read, with ordinary collections. Start with `bfida.rs`, which searches from one end,
//! and then read `bidirectional_bfida.rs`, which the `/algorithm` page shows. A test checks that the fast
//! engine gives exactly the same events as each. (Both check their limits after each chunk of a layer. Their
//! chunks differ a little, so in a layer of several chunks they may give up at different nodes.)
//!
//! A position's *images* are its rotations and reflections under the problem's symmetries. A side's
//! *frontier* is the nodes that had a child cut in its last iteration. A pagoda's *floor* is the least sum
//! from which a position can still reach the other side.
//!
//! ```
//! use lastpeg_puzzle::{BoardId, Problem};
//! use lastpeg_search::{Event, Options, Variant, plain};
//!
//! for variant in [Variant::Forward, Variant::Backward, Variant::Bidirectional] {
//!     let events = plain::events(Problem::standard(BoardId::Triangle), Options::of(variant));
//!     let Some(Event::Finish { outcome }) = events.last() else { panic!() };
//!     assert_eq!(outcome.moves(), Some(10));
//! }
//! ```

mod bfida;
mod bidirectional_bfida;
mod explored;
mod nodes;
mod trace;

use lastpeg_puzzle::Problem;

use self::trace::Trace;
use super::{Event, Options};

pub const SOURCE: &str = include_str!("bidirectional_bfida.rs");

/// Runs the search and returns all its events. `options` must be for the forward, the backward or the
/// bidirectional variant.
pub fn events(problem: Problem, options: Options) -> Vec<Event> {
    let mut trace = Trace::new(options);
    let known = options.knowledge(problem);
    let outcome = match options.variant().only_side() {
        Some(side) => bfida::search(&known, side, options, &mut trace),
        None => bidirectional_bfida::search(&known, options, &mut trace),
    };
    trace.finish(outcome)
}
