//! Draws the search course's pictures, and sums up a student's progress in it.
//!
//! `lastpeg_course` says which picture each stop has, and [`crate::watch::course`] moves between the stops.

mod boards;
mod diagram;
mod graphs;
mod map_marks;
mod summary;
mod tree;

pub use boards::BoardPicture;
pub use diagram::diagram;
pub use graphs::{example, roads};
pub use map_marks::{map_key, map_marks};
pub use summary::Summary;
pub use tree::tree;
