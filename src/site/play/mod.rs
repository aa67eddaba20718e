//! The `/play` page. Its rules are in `lastpeg_models::play`, and `view` has the components that show them.

mod view;

pub use view::PlayPage;
