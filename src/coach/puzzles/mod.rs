//! Puzzles: how they are made and graded, the ladder, and the puzzle of each day.
//!
//! A change to what a seed gives would change past puzzles, so tests pin it.

mod daily;
mod grade;
mod ladder;
mod maker;

pub use daily::{Day, Level, seeded};
pub use grade::{Grade, Puzzle};
pub use ladder::{NamedPuzzle, ladder, ladder_table, traditional_figures};
