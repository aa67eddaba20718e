//! The page's components. They hold no state of their own, and reach the model through [`Watch`].
//!
//! The *stage* is the map with a board in its corner. *More* is the section of extra tools and panels that
//! the More button opens. The *film* is the view in which the map plays by itself.

mod address;
mod course;
mod ending;
mod film;
mod handle;
mod inputs;
mod lessons;
mod more;
mod page;
mod panels;
mod stage;

pub use ending::RunEnding;
pub use film::{Film, ShortFilm};
pub use handle::Watch;
pub use inputs::controls::RunControls;
pub use more::Cards;
pub use page::WatchPage;
pub use panels::code::Code;
pub use stage::Stage;
