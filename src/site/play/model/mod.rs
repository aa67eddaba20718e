//! The rules of the play page. It knows nothing of the browser: it is given a store and the time.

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
