//! The `/play` page. `model` has its rules in plain Rust, and `view` has the components that show them.

mod view;

pub use view::PlayPage;
