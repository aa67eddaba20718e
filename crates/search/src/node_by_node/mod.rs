//! The framework for searches that expand one node at a time, such as A* and IDA*.
//!
//! A [`NodeSearch`] is an algorithm's main loop, and a *turn* is one pass through that loop. It gets
//! children from the [`StateSpace`], keeps the nodes that are *waiting* for expansion on an [`OpenList`] or
//! a [`Stack`], and reports each step to the [`Log`]. [`NodeByNode`] groups turns into batches, which makes
//! it an `Algorithm`.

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
