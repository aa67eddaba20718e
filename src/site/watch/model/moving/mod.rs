//! Moves through a run, by stepping, seeking or playing.

pub mod motion;
pub mod playback;
#[cfg(test)]
mod playback_tests;
pub mod timeline;
pub mod travel;
