//! The dialogs that open over the game.

pub mod contents;
pub mod games;
pub mod load;
pub mod more_boards;
pub mod opener;
pub mod share;
pub mod sheet;
