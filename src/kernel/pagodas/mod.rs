//! Chooses the pagodas that prune a problem, and sums them quickly.

pub mod choice;
pub mod sums;
