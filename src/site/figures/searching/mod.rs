//! The figures about searches and heuristics.

pub mod census;
pub mod estimate;
pub mod heuristic;
pub mod iterations;
pub mod patterns;
pub mod prove;
pub mod prunes;
pub mod solving;
