//! What a search reports as it runs: its events, the pseudocode that they light, and their totals.

pub mod event;
pub mod evidence;
pub mod frame;
pub mod listing;
pub mod marks;
pub mod progress;
