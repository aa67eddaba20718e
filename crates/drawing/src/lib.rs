//! Draws boards and their marks as SVG, for the live site and for the pages that the build writes.
//!
//! A mark is anything drawn on a board besides its pegs, such as an arrow or a label, and an [`Overlay`] is
//! a set of marks. A drawing is maud's `Markup`. That is a plain string, for speed, but `html!` escapes
//! every value that goes into it.

pub mod geometry;
pub mod marks;
mod outline;
mod overlay;

pub use outline::outline;
pub use overlay::{Badge, Overlay, Tone};

use lastpeg_puzzle::{Board, Pegs};
use maud::{Markup, html};

use geometry::{Extent, circles};

pub fn dots_view_box(board: &Board) -> String {
    Extent::around_holes(board, 54.0).view_box()
}

/// Draws a position as flat dots, with its overlay.
pub fn dots(board: &Board, pegs: Pegs, overlay: &Overlay) -> Markup {
    html! {
        (marks::under_pegs(board, overlay))
        path.mini-holes d=(circles(board, board.holes - pegs, 13.0)) {}
        path.mini-pegs d=(circles(board, pegs, 35.0)) {}
        (marks::over_pegs(board, pegs, overlay))
    }
}
