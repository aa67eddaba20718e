//! The search algorithms, one to a file, each with its contract, an example and its pseudocode.
//!
//! A search is *complete* if, given enough memory and nodes, it finds a solution whenever there is one and
//! otherwise proves that there is none. It is *optimal* if its solution has the fewest moves. Every jump
//! removes a peg, so the graph is finite and has no cycles. Any search returns `Outcome::GaveUp` if it
//! reaches a limit in its `Options` before it has an answer.
//!
//! g is the number of moves made, h is an admissible estimate of the moves left, and f is g + h unless h is
//! weighted. A child is *pruned* if it provably cannot reach the goal, and *cut* if its f is over the
//! *cutoff*. In each `PSEUDOCODE` table, a line's text is paired with the kinds of step that highlight it.
//! `tuning` is not a search: it holds the tuned variant's policies.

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
