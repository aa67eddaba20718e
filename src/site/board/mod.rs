//! The one board that play, the visualizer and the reading pages share, and small pieces built on it.
//!
//! A board knows no rules: it is given a position and the legal jumps, and reports what was chosen.

mod attention;
mod commands;
mod cursor;
mod editor;
mod figure;
mod hand;
mod holes;
mod marbles;
mod playable;
mod player;
mod view;
mod wood;

pub use crate::drawing::{Badge, Overlay, Tone};
pub use attention::{
    reveal_board, revealed, show_page_top, then_focus_board, then_focus_board_anew,
};
pub use commands::PlayCommand;
pub use cursor::is_page_key;
pub use editor::{EditorPanel, ProblemEditor};
pub use figure::PlayFigure;
pub use holes::{EditBoard, proportions};
pub use playable::PlayBoard;
pub use player::{JUMP_INTERVAL, SolutionPlayer};
pub use view::{BoardView, MiniBoard, mini_board};
