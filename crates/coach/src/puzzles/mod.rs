//! Generates and grades puzzles.
//!
//! The ladder is a fixed list of puzzles in order of difficulty. A traditional figure is a well-known
//! starting pattern, such as the Cross. Par is the fewest moves that win. A sweep is a move of several
//! jumps by one peg.
//!
//! Changing the puzzle that a seed generates would change past daily puzzles, so tests pin the output.

mod daily;
mod grade;
mod ladder;
mod maker;

pub use daily::{Day, Level, seeded};
pub use grade::{Grade, Puzzle};
pub use ladder::{NamedPuzzle, ladder, ladder_table, traditional_figures};
