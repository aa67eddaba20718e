//! What the searches that go a layer at a time have in common.
//!
//! A [`Driver`] is an algorithm's outer loops, and calls on the [`Engine`], which holds the layers.
//! [`Layered`] makes the two an `Algorithm`. A batch is one event of the driver's, or one chunk of a layer.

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
