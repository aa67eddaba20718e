//! The `/play` page: its rules in plain Rust, and the thin components that show them.

mod model;
mod view;

pub use model::{PlayCommand, records_of_wins};
pub use view::{
    PlayPage, Safekeeping, StorageNotices, reveal_board, revealed, then_focus_board,
    then_focus_board_anew,
};
