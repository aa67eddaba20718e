//! Chooses the pagodas that prune a problem, and sums them quickly.
//!
//! A position's *sum* under a pagoda is the total weight of its pegs. The sums under all pagodas share one
//! SIMD vector, with a *lane* for each. A lane's *floor* is the least sum from which a side can still reach
//! its target, so a position below any floor is *dead* and can be pruned. A *family* is a pagoda together
//! with its images under the problem's symmetries.

pub mod choice;
pub mod sums;
