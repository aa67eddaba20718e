//! The `/puzzles` page: one puzzle to play, and the way to all the others.

mod lists;
mod model;
mod view;

pub use view::PuzzlesPage;
