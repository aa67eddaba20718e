//! The visualizer's state and rules, with no dependence on the browser.
//!
//! [`State`] queues [`Command`]s, which the view executes, and receives the worker's replies. To *seek* is
//! to ask the worker for another step. To *count* is to run the search to its end, to learn how many steps
//! it has. A *panel* is a part of the page, and a *card* is a small board in a panel, such as one child of
//! the current node.

pub mod draw;
mod export;
mod heuristic_term;
mod learning;
pub mod mapping;
mod moving;
mod node_detail;
mod opening;
mod panel;
pub mod panels;
mod state;
#[cfg(test)]
pub mod tests;
mod words;

pub use export::{Export, MOST_EXPORTED};
pub use heuristic_term::HeuristicTerm;
pub use learning::lesson::{Guess, Lesson};
pub use learning::question::Topic;
pub use learning::{course, quiz};
pub use moving::motion::{Direction, Motion, StepSize};
pub use moving::playback::{Playback, Speed};
pub use moving::timeline::Timeline;
pub use node_detail::{NodeDetail, goal_rings, pagoda_working, travel_overlay};
pub use opening::Opening;
pub use panel::Panel;
pub use panels::colouring_shown;
pub use state::{Command, Purpose, State};
pub use words::caption::{Caption, caption};
pub use words::ledger::{ledger_csv, why_this_side};
pub use words::narration::narration;
pub use words::node_sentence::f_working;
pub use words::readout::{self, Readout};
pub use words::sentence::sentence;
