//! The algorithms, and what they share: options, events, outcomes and the [`Algorithm`] trait.
//!
//! Each variant is one file with its pseudocode at the top, and `variants` lists them. Those that go a
//! layer at a time drive the engine in `layered`. `plain` is the paper's algorithm again, written to be read.

mod algorithm;
mod any_win;
mod bfida;
mod bidirectional;
mod breadth_first;
mod event;
mod frame;
mod layered;
mod limits;
mod listing;
mod marks;
mod options;
mod outcome;
mod path;
pub mod plain;
mod progress;
mod tuned;
mod variants;

pub use algorithm::{Algorithm, Carry, Footprint, Standing, Steps};
pub use any_win::{Proof, WinSearch, Winnability, refute_by_theory};
pub use event::Event;
pub use frame::{Breach, ChildView, Evidence, Frame, NodeView, SampleNode};
pub use listing::{CodeLine, Line};
pub use marks::{Mark, Marks};
pub use options::{Options, Switch, UnknownName, Variant};
pub use outcome::{Outcome, Refutation, Solution};
pub use progress::{Iteration, LayerRecord, Progress};
pub use variants::{listing, start};

pub use crate::kernel::{Fate, Fates, Join, Tally};
pub use crate::theory::Bound;
