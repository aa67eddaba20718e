//! The `/play` page. `model` has its rules in plain Rust, and `view` has the components that show them.

mod model;
mod view;

pub use view::PlayPage;
