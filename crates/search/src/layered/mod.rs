//! The framework for searches that expand a layer at a time, such as breadth-first search and BFIDA*.
//!
//! A *layer* holds a side's nodes that have the same number of pegs, sorted by position. It is expanded in
//! *chunks* of a fixed size. Each chunk's children become a *sorted list*, and merging those lists removes
//! duplicates and gives the next layer. A side's *front* is all the layers of its latest iteration, and its
//! *frontier* is the nodes in them that had a child cut. A *meeting* is a position that both sides have
//! reached. A *background task* builds a pattern database or runs a beam search.
//!
//! A [`Driver`] is an algorithm's outer loops. It calls the [`Engine`], which holds and expands the layers,
//! and [`Layered`] combines the two into an `Algorithm`. A batch is either one event of the driver or one
//! chunk.

mod batches;
mod beam_search;
mod chunk_steps;
mod engine;
mod explain;
mod outer_loops;
mod stored;
mod task_steps;
mod tasks;

pub use batches::{Driver, Layered};
pub use engine::{Engine, Opposite};
pub use tasks::BackgroundTask;
