//! The `/learn` page. Its rules are in `coach::lessons`.

mod model;
mod view;

pub use view::LearnPage;
