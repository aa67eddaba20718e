//! Advice for a player, and practice for a student.
//!
//! An [`Inquiry`] comes down to a few problems that can be won or not. It shares its effort among
//! them, a short step at a time, and can say what it knows whenever its time runs out.

mod advice;
mod inquiry;
mod practice;
mod review;
mod wins;
mod wording;

pub use advice::{Advice, Hint, Prospect, Question, Retreat, Verdict};
pub use inquiry::Inquiry;
pub use practice::{Practice, Seed, Worked};
pub use review::Review;
pub use wins::Wins;
