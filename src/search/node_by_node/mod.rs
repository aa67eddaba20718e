//! What the searches that take one node at a time have in common.
//!
//! An [`Explorer`] is an algorithm's main loop, a turn at a time. It finds children in the [`Space`], keeps
//! them on an [`OpenList`] or a [`Stack`], and tells the [`Log`]. [`NodeByNode`] makes it an `Algorithm`.

mod log;
mod open_list;
mod space;
mod stack;
mod step;
mod stride_steps;
mod strides;

pub use log::Log;
pub use open_list::{OpenList, Seen};
pub use space::{Agenda, Space, Vertex};
pub use stack::Stack;
pub use strides::{Explorer, NodeByNode};
