//! The visualizer's state and rules, in plain Rust. It knows nothing of the browser: it leaves
//! [`Command`]s for the worker, and is told the replies.

mod export;
mod heuristic_term;
mod learning;
mod mapping;
mod moving;
mod node_detail;
mod opening;
mod panel;
mod panels;
mod state;
#[cfg(test)]
pub mod tests;
mod words;

pub use export::MOST_EXPORTED;
pub use heuristic_term::HeuristicTerm;
pub use learning::course::Prediction;
pub use learning::lesson::{Guess, Lesson};
pub use learning::question::Topic;
pub use learning::stops::{STOPS, number_of, place_of};
pub use moving::motion::{Direction, Motion, StepSize};
pub use moving::playback::{Playback, Speed};
pub use moving::timeline::Timeline;
pub use node_detail::{NodeDetail, goal_rings, refuting_colouring, travel_overlay};
pub use opening::Opening;
pub use panel::Panel;
pub use state::{Command, Purpose, State};
pub use words::caption::{Caption, caption};
pub use words::ledger::{ledger_csv, why_this_side};
pub use words::node_sentence::f_working;
pub use words::readout::Readout;
pub use words::sentence::sentence;
