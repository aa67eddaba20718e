//! The one engine: Bidirectional BFIDA* and its variants, its trace, and moving about in a run.
//!
//! [`Search`] runs to an [`Outcome`], counting events without making them. [`Run`] wraps a search so
//! that any of its steps can be shown as an [`Event`] or a [`Frame`].

mod bound;
mod checkpoints;
mod cores;
mod detail;
mod engine;
mod event;
mod expand;
mod explain;
mod frame;
mod front;
pub mod hint;
mod layer;
mod listing;
mod mark;
mod merge;
mod mirror;
mod options;
mod outcome;
mod path;
mod patterns;
mod pool;
mod progress;
mod resources;
mod run;
mod seek;
mod setup;
mod tables;

pub use bound::Bound;
pub use engine::{Search, Standing};
pub use event::{Event, Fate, Join};
pub use frame::{Breach, ChildView, Evidence, Frame, NodeView, SampleNode};
pub use listing::{CodeLine, Line, listing};
pub use mark::{Mark, Marks};
pub use options::{Options, Switch, UnknownName, Variant};
pub use outcome::{Outcome, Refutation, Solution};
pub use progress::{Fates, Iteration, LayerRecord, Progress, Tally};
pub use run::Run;
pub use seek::{Arrival, Goto, Seek};
