//! Moves through a run, by stepping, seeking or playing.
//!
//! A *motion* is a request to go to another step. A *key event* is a step that begins an iteration, raises
//! the lower bound or improves the best solution. A *landmark* is a kind of step that the user can search
//! for, such as a cut. The *timeline* is the slider that spans the run.

pub mod motion;
pub mod playback;
#[cfg(test)]
mod playback_tests;
pub mod timeline;
pub mod travel;
