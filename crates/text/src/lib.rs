//! Reads and writes games and positions as text, in the forms that people and programs use.

mod drawn;
pub mod notation;

pub use drawn::{DrawingError, DrawingOptions, DrawnPosition};
