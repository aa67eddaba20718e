//! The `/practice` page: a problem to trace by hand, and questions on it.

mod view;

pub use view::PracticePage;
