//! The searches that answer a player's questions: a hint, the safe jumps, and the shortest finish.
//!
//! An [`AdviceSearch`] reduces a [`Question`] to a few cases, each a problem that either can or cannot be
//! won. It interleaves their searches in short steps, and can report what it knows whenever its time runs
//! out.
//!
//! A line is a sequence of jumps, and a move is one or more consecutive jumps by the same peg. A jump is
//! safe if the goal can still be reached after it, and losing if not.

mod advice;
mod advice_search;
mod compact;
mod plan;
mod shortest;
mod stranded;
mod wins;

pub use advice::{Advice, Hint, JumpVerdict, Question, Retreat, Verdict};
pub use advice_search::AdviceSearch;
pub use compact::Compact;
pub use plan::Plan;
pub use shortest::{Shortest, ShortestSearch};
pub use stranded::stranded;
pub use wins::Wins;
