//! A search for any win rather than the shortest. Hints use it, and a long run consults it.

mod beam;
mod layers;
mod lookahead;
mod pruned_jumps;
mod win_search;

pub use lookahead::Lookahead;
pub use win_search::{Proof, WinSearch, Winnability, refute_by_theory};
