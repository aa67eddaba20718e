//! The review of a game that has ended: what the solver has found, and where the player is looking.
//!
//! For a lost game a review finds the losing jump, after which the goal was out of reach. It gives a
//! cause, and a plan of jumps to play instead. For a won game it finds the costly jumps: those that
//! raised the fewest moves in which the game could be won.

pub mod analysis;
pub mod overlay;
pub mod state;
