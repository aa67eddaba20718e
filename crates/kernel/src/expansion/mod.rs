//! Generates the children of nodes, and decides which of them to keep.
//!
//! A child's *fate* is what happens to it. It is *skipped* if the other side has already covered it, *pruned*
//! if a peg-type count or a pagoda proves that it cannot win, and *cut* if f = g + h exceeds the iteration's
//! *cutoff*. A child that has passed every test so far is a *survivor*.
//!
//! The nodes of a chunk are processed in *groups* of up to 256. A *rule group* is a different thing: up to
//! 128 of a side's jumps, which are tested together as a bit set.

pub mod branchless_vec;
pub mod expand;
pub mod fate;
pub mod filter_children;
pub mod recording;
pub mod rule_sets;
pub mod successors;
pub mod survivors;
