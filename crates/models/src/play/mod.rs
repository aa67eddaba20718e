//! The rules of the play page. This module does not use the browser: it is given a store and the time.
//!
//! A round is one attempt at a problem, and the session holds one tab's current round. A given line
//! is a sequence of jumps that came from a link or a text, and a replay is a round that shows one
//! with no jump of the player's. A turn is any change of the position on the board.
//!
//! There are three kinds of advice. A hint suggests the next jump, the coach marks every legal jump
//! as safe or losing, and the aim shows the fewest moves that are still possible. A round that has
//! used any of them is helped, and sets no record for moves or time. A problem's outlook is its
//! fewest moves, or the fact that it cannot be won.

mod aim;
mod clock;
mod commands;
mod hints;
mod next_step;
mod outlook;
mod session;
#[cfg(test)]
mod tests;
mod turns;
mod way_back;
pub mod wording;

pub use clock::{Now, clock_face};
pub use commands::Turn;
pub use hints::{HintState, Hints};
pub use next_step::NextStep;
pub use outlook::Outlook;
pub use session::Session;
pub use turns::{Action, Done};
pub use way_back::WayBack;
