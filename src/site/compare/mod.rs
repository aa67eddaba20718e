//! The `/compare` page: several searches, measured on one problem.

mod model;
mod view;

pub use view::ComparePage;
