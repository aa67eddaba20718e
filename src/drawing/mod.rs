//! Boards and their marks as SVG text, for the live site and for the pages that the build writes.

pub mod geometry;
pub mod marks;
mod overlay;

pub use overlay::{Badge, Overlay, Tone};

use crate::puzzle::{Board, Pegs};
use geometry::{Frame, circles};

pub fn dots_view_box(board: &Board) -> String {
    Frame::around_holes(board, 54.0).view_box()
}

/// A position in flat dots.
pub fn dots(board: &Board, pegs: Pegs, overlay: &Overlay) -> String {
    format!(
        r#"{}<path class="mini-holes" d="{}"/><path class="mini-pegs" d="{}"/>{}"#,
        marks::under_pegs(board, overlay),
        circles(board, board.holes - pegs, 13.0),
        circles(board, pegs, 35.0),
        marks::over_pegs(board, pegs, overlay),
    )
}
