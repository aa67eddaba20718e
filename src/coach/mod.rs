//! Advice for a player, and practice for a student.
//!
//! An [`AdviceSearch`] comes down to a few problems that can be won or not. It shares its effort among
//! them, a short step at a time, and can say what it knows whenever its time runs out.

mod advice;
mod cause;
mod compact;
mod inquiry;
pub mod lessons;
mod plan;
mod practice;
pub mod puzzles;
mod review;
mod shortest;
mod stranded;
mod wins;
mod wording;

pub use advice::{Advice, Hint, JumpVerdict, Question, Retreat, Verdict};
pub use cause::Cause;
pub use inquiry::AdviceSearch;
pub use plan::Plan;
pub use practice::{Practice, Seed, WorkedAnswer};
pub use review::Review;
pub use shortest::{Shortest, ShortestSearch};
pub use stranded::stranded;
pub use wins::Wins;
