//! The two large drawings, as markup. An element with `data-step` leads to that step when it is clicked.

pub mod file;
pub mod fronts;
pub mod graph;
mod labels;

pub use labels::{fate_class, fate_title};
