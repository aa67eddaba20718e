//! The `/play` page: its rules in plain Rust, and the thin components that show them.

mod model;
mod view;

pub use view::PlayPage;
