//! Hints, reviews, lessons, puzzles and practice sheets.
//!
//! The files of this folder make one test program, because each program is optimised and linked separately.

#[path = "../support/mod.rs"]
mod support;

mod hints;
mod learning;
mod practice;
mod puzzles;
mod review;
