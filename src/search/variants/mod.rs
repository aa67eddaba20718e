//! Each search is one file here, with its pseudocode at the top.

pub mod a_star;
pub mod bfida;
pub mod bidirectional;
pub mod breadth_first;
pub mod depth_first;
pub mod greedy;
pub mod ida_star;
pub mod tuned;
pub mod tuning;
pub mod uniform_cost;
