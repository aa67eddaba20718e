//! Teaches a player: lessons, puzzles, the review of a game, and the words that explain a hint.
//!
//! The searches behind hints and reviews are in `lastpeg_advice`, which also defines the terms. The worker
//! needs only those, so a change of wording here does not rebuild it.

mod cause;
pub mod lessons;
pub mod puzzles;
mod review;
mod wording;

pub use cause::Cause;
pub use review::Review;
pub use wording::{COLOUR_NAMES, explain_hint, explain_plan, explain_proof, recommend};
