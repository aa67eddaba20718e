//! Stores the nodes that have one peg count as a sorted list, and merges and intersects such lists.
//!
//! A *layer* is such a list. It holds *entries*, each a position with its g and at most one landing, so a
//! node with several landings has several adjacent entries. An entry's *place* is its index in the layer.
//! Layers are stored in fixed-size *pages* from a *pool*, and are expanded in *chunks* of consecutive
//! entries. The children of each chunk become a *sorted list*, and those lists are merged into the next
//! layer.
//!
//! A side's *front* holds all the layers of its latest iteration. Its *frontier* is the nodes that had a
//! child cut for exceeding the cutoff. A *meeting* is a position that both sides have reached.

pub mod entry;
pub mod front;
pub mod layer;
pub mod meeting;
pub mod merge;
pub mod pool;
