//! Advice for a player.
//!
//! An [`Inquiry`] comes down to a few problems that can be won or not. It shares its effort among
//! them, a short step at a time, and can say what it knows whenever its time runs out.

mod advice;
mod inquiry;
mod wins;
mod wording;

pub use advice::{Advice, Hint, Prospect, Question, Retreat, Verdict};
pub use inquiry::Inquiry;
pub use wins::Wins;
