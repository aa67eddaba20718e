//! The search algorithms, and what they share: options, events, outcomes and the [`Algorithm`] trait.
//!
//! Cost is counted in *moves*. A move is one or more consecutive jumps by the same peg, so a jump that
//! *continues* the move under way is free, and any other jump costs 1. A node's *landed* pegs are those
//! that have just jumped and can jump again. A *win* is any solution, shortest or not. The forward *side*
//! searches from the start, and the backward side undoes jumps from the goal. A side's *roots* are the
//! positions that it begins with.
//!
//! A *step* is one [`Event`], and a run's *trace* is the sequence of its steps. A *batch* is the steps that
//! a search takes between two points at which it can be copied, and such a copy is a *snapshot*. To *open*
//! a batch is to run it again from a snapshot, recording every step in full.
//!
//! A [`Variant`] is one algorithm. Each has a file in `variants`, and is built on either `layered` or
//! `node_by_node`. `plain` is a second, readable implementation of Barker and Korf's algorithm, and
//! `any_win` decides whether a problem can be won at all.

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

pub use lastpeg_kernel::{Fate, Fates, Join, Tally};
pub use lastpeg_theory::Bound;
