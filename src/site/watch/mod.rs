//! The `/watch` page: the real search, a step at a time.

mod draw;
pub mod model;
pub mod view;

pub use view::WatchPage;
