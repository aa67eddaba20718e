//! The `/compare` page: several searches, raced and measured on one problem.

mod view;

pub use view::ComparePage;
