//! The rules behind the board components and the problem editor.
//!
//! A *marble* is a peg as it is drawn. The *hand* is the player's current selection, and the *cursor* is the
//! hole that the keyboard acts on. A *draft* is a problem being edited, and a *sketch* is a custom board
//! being drawn.

pub mod commands;
pub mod cursor;
pub mod draft;
pub mod hand;
pub mod marbles;
pub mod sketch;
pub mod wood;
