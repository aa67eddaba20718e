//! Generates the children of nodes, and decides which of them to keep.

pub mod branchless_vec;
pub mod expand;
pub mod fate;
pub mod filter_children;
pub mod recording;
pub mod rule_sets;
pub mod successors;
pub mod survivors;
