//! A search for any win rather than the shortest. Hints use it, and so it is also called the hint search.
//!
//! It counts no moves, so its nodes are plain positions. A *layer* holds the positions that are the same
//! number of jumps from a side's roots. A pagoda's *floor* is the least sum from which a position can still
//! reach the other side. The *lookahead* is this search run alongside a search for the shortest solution,
//! to prove a problem unsolvable sooner.

mod beam;
mod layers;
mod lookahead;
mod pruned_jumps;
mod win_search;

pub use lookahead::Lookahead;
pub use win_search::{Proof, WinSearch, Winnability, refute_by_theory};
