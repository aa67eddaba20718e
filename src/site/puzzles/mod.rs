//! The `/puzzles` page: one puzzle to play, and links to all the others.
//!
//! There is a daily puzzle for each date, a ladder of graded puzzles, and a set of traditional
//! figures. Par is a puzzle's fewest moves. A win without help earns one star, and
//! a win at par earns two.

mod lists;
mod view;

pub use view::PuzzlesPage;
