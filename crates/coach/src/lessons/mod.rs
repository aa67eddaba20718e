//! Lessons that teach a winning line by heart.
//!
//! A routine is a winning line divided into blocks. A block is a sequence of jumps that clears one part of
//! the board. An exercise is one lesson about a routine, and a drill is an exercise on a single block.

mod attempt;
mod routine;

pub use attempt::{Aid, LessonAttempt, Response};
pub use routine::{Block, Exercise, Routine};
