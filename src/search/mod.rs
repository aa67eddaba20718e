//! The algorithms, and what they share: options, events, outcomes and the [`Algorithm`] trait.
//!
//! Each variant is one file with its pseudocode at the top, and `dispatch` lists them. Each stands on
//! `layered` or on `node_by_node`. `plain` is the paper's algorithm again, written to be read.

mod algorithm;
mod any_win;
mod dispatch;
mod layered;
mod limits;
mod names;
mod node_by_node;
mod options;
mod outcome;
mod path;
pub mod plain;
mod status;
mod switch;
mod trace;
mod variant;
mod variants;
mod weight;

pub use algorithm::{Algorithm, MemoryUse, OpenCache, Steps, StoredNodes};
pub use any_win::{Proof, WinSearch, Winnability, refute_by_theory};
pub use dispatch::{listing, start};
pub use names::{UnknownName, named};
pub use options::Options;
pub use outcome::{Outcome, Refutation, Solution};
pub use status::{SearchStatus, TaskProgress};
pub use switch::Switch;
pub use trace::event::Event;
pub use trace::frame::{
    ChildView, Evidence, Frame, NodeView, PagodaViolation, SampleNode, Waiting,
};
pub use trace::listing::{CodeLine, Line};
pub use trace::marks::{Mark, Marks};
pub use trace::progress::{Iteration, LayerRecord, Progress};
pub use variant::{NodeStorage, Variant};
pub use weight::{Cost, Weight};

pub use crate::kernel::{Fate, Fates, Join, Tally};
pub use crate::theory::Bound;
