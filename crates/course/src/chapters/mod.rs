//! The words of the course, with a file for each chapter.

pub mod a_star;
pub mod bfida_star;
pub mod both_ends;
pub mod breadth_first;
pub mod depth_first;
pub mod greedy;
pub mod ida_star;
pub mod iterative_deepening;
pub mod making_h;
pub mod problem;
pub mod trusting_h;
pub mod uniform_cost;
