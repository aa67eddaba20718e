//! The state and rules of the `/compare` page, with no dependence on the browser.
//!
//! The *race* animates several searches side by side, each in a *lane* with its own map. The *measurements*
//! run each search to its end, one at a time, and record its nodes, time and memory. A *finding* is a
//! sentence that states a conclusion from the measurements.

pub mod findings;
mod measurements;
mod race;
#[cfg(test)]
mod tests;

pub use measurements::{MOST_STACK_NODES, Measurements};
pub use race::Race;
