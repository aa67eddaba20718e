//! The visualizer's state and rules, in plain Rust. It knows nothing of the browser: it leaves
//! [`Order`]s for the worker, and is told the replies.

mod closeup;
mod export;
mod ledger;
mod lens;
mod lesson;
mod motion;
mod narration;
mod opening;
mod question;
mod readout;
mod sentence;
mod state;
mod teaching;
#[cfg(test)]
mod tests;
mod timeline;
mod tour;
mod travel;

pub use closeup::{Closeup, refuting_colouring, travel_overlay};
pub use export::MOST_EXPORTED;
pub use ledger::{ledger_csv, why_this_side};
pub use lens::Lens;
pub use lesson::Lesson;
pub use motion::{Grain, Motion, Speed, Way};
pub use opening::Opening;
pub use question::Topic;
pub use readout::Readout;
pub use sentence::sentence;
pub use state::{Order, Purpose, State};
pub use timeline::Timeline;
pub use tour::STOPS;
