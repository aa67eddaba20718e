//! What has been measured, and what it comes to. It knows nothing of the browser.

pub mod findings;
mod race;
#[cfg(test)]
mod tests;

pub use race::{MOST_STACK_NODES, Race};
