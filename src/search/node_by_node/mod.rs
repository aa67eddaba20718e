//! What the searches that take one node at a time have in common.
//!
//! An [`NodeSearch`] is an algorithm's main loop, a turn at a time. It finds children in the [`StateSpace`], keeps
//! them on an [`OpenList`] or a [`Stack`], and tells the [`Log`]. [`NodeByNode`] makes it an `Algorithm`.

mod batch_steps;
mod batches;
mod log;
mod open_list;
mod space;
mod stack;
mod step;

pub use batches::{NodeByNode, NodeSearch};
pub use log::Log;
pub use open_list::{OpenList, Seen};
pub use space::{Node, OpenNodes, StateSpace};
pub use stack::Stack;
