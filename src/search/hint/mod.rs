//! Hints. They need any win rather than the shortest, so they have a search of their own.
//!
//! `reach` settles one problem. An [`Inquiry`] shares its effort among several, a short step at
//! a time, and can say what it knows whenever its time runs out.

mod advice;
mod beam;
mod inquiry;
mod layers;
mod lookahead;
mod reach;
mod scales;
mod wins;
mod wording;

pub use advice::{Advice, Hint, Prospect, Question, Retreat, Verdict};
pub use inquiry::Inquiry;
pub use lookahead::Lookahead;
pub use reach::Proof;
pub use wins::Wins;
