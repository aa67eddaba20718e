//! Stores the nodes that have one peg count as a sorted list, and merges and intersects such lists.

pub mod entry;
pub mod front;
pub mod layer;
pub mod meeting;
pub mod merge;
pub mod pool;
