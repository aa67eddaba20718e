//! The map of a search on screen, for `/watch`, `/compare` and the home page.
//!
//! The map draws each position as a *dot*, in a column for its number of pegs. It is one of three kinds. A
//! *graph* shows every position with its edges and a number, and *dots* shows every position without them.
//! A *cloud* is for problems too large to enumerate, and shows only the positions that the search reaches.
//!
//! `lastpeg_models::map` decides what a step shows and paints it, and `view` is the component.

mod view;

pub use view::{DrawLayer, MapView, SceneSource};
