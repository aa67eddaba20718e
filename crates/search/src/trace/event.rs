//! The events that a search reports, one for each step, and their form in JSON Lines.

use lastpeg_puzzle::{Jump, Pegs};
use lastpeg_theory::{Colouring, PerSide, Side};
use serde::{Deserialize, Serialize};

use crate::{Bound, Fate, Join, Line, Outcome, Refutation};

/// Defines `Event` and its untagged copy `BareFields` from one list of variants. Serde derives only one
/// representation for an enum, but the worker's wire format needs a variant tag and a JSON trace needs the
/// fields alone.
macro_rules! define_event {
    (pub enum Event $variants:tt) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Event $variants

        #[derive(Serialize)]
        #[serde(remote = "Event", untagged)]
        enum BareFields $variants
    };
}

define_event! {
    pub enum Event {
        Begin {},
        Class {
            refuted_by: Option<Colouring>,
        },
        /// The first cutoffs, for the sides that have one.
        Init {
            cutoffs: PerSide<Option<Bound>>,
        },
        /// The test of the main loop. It is `done` if `best` is no more than `cutoff`.
        Test {
            best: Bound,
            cutoff: Bound,
            done: bool,
        },
        /// Tuned only: a pattern database over these holes has been built, to raise the forward h.
        Patterns {
            holes: Pegs,
        },
        /// Tuned only: a beam search that keeps `width` nodes of each layer has looked for a win shorter
        /// than the best. `found` is the cost of its win, if it has one. The search stops if the best is
        /// now `proved` shortest.
        BeamSearch {
            width: u32,
            nodes: u64,
            found: Option<u8>,
            proved: bool,
        },
        /// A side has been chosen to run next. `sizes` counts the nodes of each side's last iteration or,
        /// in the tuned variant, of its newest layer.
        Choose {
            side: Side,
            sizes: PerSide<u64>,
        },
        /// An iteration begins. They are numbered from 1. The tuned variant's have no `side`, as both sides
        /// run.
        Iteration {
            number: u32,
            side: Option<Side>,
            cutoff: Bound,
        },
        Layer {
            side: Side,
            pegs: u8,
            nodes: u64,
        },
        /// The start is put on the open list, or on the stack.
        Start {
            position: Pegs,
            h: u8,
        },
        /// A node is taken for expansion from an open list or a stack, which has `waiting` nodes left.
        /// `met_before` says that a search with a stack has already expanded this node in this iteration.
        /// Only the trace records that: the search itself cannot tell.
        Take {
            side: Side,
            position: Pegs,
            g: u8,
            h: u8,
            landed: Pegs,
            waiting: u64,
            met_before: bool,
        },
        /// A node of a layer is expanded. `landed` holds the pegs that can continue their move at no cost.
        Expand {
            side: Side,
            position: Pegs,
            g: u8,
            h: u8,
            landed: Pegs,
        },
        Meet {
            position: Pegs,
            join: Join,
            improved: bool,
        },
        /// The node's jumps are listed. A node with as many pegs as the other side's root has none.
        Jumps {
            count: u8,
        },
        /// A child is generated. On the backward side, `jump` is the way that the peg travels as it
        /// un-jumps. `position` is the symmetric image that the search stores. A `continued` jump extends
        /// the move under way, and costs nothing.
        Child {
            jump: Jump,
            position: Pegs,
            g: u8,
            h: u8,
            continued: bool,
            fate: Fate,
        },
        /// `next` is the size of the layer just built.
        LayerEnd {
            next: u64,
            proved: bool,
        },
        /// Tuned only: the sides have reached the same peg count, and have `common` positions.
        Compare {
            pegs: u8,
            sizes: PerSide<u64>,
            common: u64,
        },
        /// `next` is the new cutoff.
        IterationEnd {
            next: Bound,
            frontier: u64,
        },
        Finish {
            outcome: Outcome,
        },
    }
}

/// One line of a trace in JSON Lines.
#[derive(Serialize)]
struct TraceLine {
    step: u64,
    event: &'static str,
    line: Line,
    #[serde(flatten, with = "BareFields")]
    fields: Event,
}

impl Event {
    fn name(&self) -> &'static str {
        match self {
            Event::Begin { .. } => "begin",
            Event::Class { .. } => "class",
            Event::Init { .. } => "init",
            Event::Test { .. } => "test",
            Event::Patterns { .. } => "patterns",
            Event::BeamSearch { .. } => "scout",
            Event::Choose { .. } => "choose",
            Event::Iteration { .. } => "iteration",
            Event::Layer { .. } => "layer",
            Event::Start { .. } => "start",
            Event::Expand { .. } | Event::Take { .. } => "expand",
            Event::Meet { .. } => "meet",
            Event::Jumps { .. } => "jumps",
            Event::Child { .. } => "child",
            Event::LayerEnd { .. } => "layer-end",
            Event::Compare { .. } => "compare",
            Event::IterationEnd { .. } => "iteration-end",
            Event::Finish { .. } => "finish",
        }
    }

    pub fn line(&self) -> Line {
        match self {
            Event::Begin {} => Line::Begin,
            Event::Class { .. } => Line::Class,
            Event::Init { .. } | Event::Start { .. } => Line::Init,
            Event::Test { .. } => Line::Test,
            Event::Patterns { .. } => Line::Patterns,
            Event::BeamSearch { .. } => Line::BeamSearch,
            Event::Choose { .. } => Line::Choose,
            Event::Iteration { .. } => Line::Iteration,
            Event::Layer { .. } => Line::Layer,
            Event::Expand { .. } | Event::Take { .. } => Line::Expand,
            Event::Meet { .. } => Line::Meet,
            Event::Jumps { .. } => Line::Jumps,
            Event::Child { fate, .. } => Line::of(*fate),
            Event::LayerEnd { .. } => Line::LayerEnd,
            Event::Compare { .. } => Line::Compare,
            Event::IterationEnd { .. } => Line::IterationEnd,
            Event::Finish { outcome } => match outcome {
                Outcome::Unsolvable(Refutation::PositionClass(_)) => Line::Class,
                Outcome::GaveUp { .. } | Outcome::Unsolvable(Refutation::Lookahead) => Line::GiveUp,
                _ => Line::Finish,
            },
        }
    }

    /// Returns the [`Line`] that the event highlights in the pseudocode. It differs from [`Event::line`]
    /// only for a search that ends with no solution, which always highlights the `GiveUp` line.
    pub fn lit_line(&self) -> Line {
        match self {
            Event::Finish { outcome } if outcome.solution().is_none() => Line::GiveUp,
            _ => self.line(),
        }
    }

    /// Returns the event as one line of JSON, without a trailing newline.
    pub fn json_line(&self, step: u64) -> String {
        let line = TraceLine {
            step,
            event: self.name(),
            line: self.line(),
            fields: self.clone(),
        };
        serde_json::to_string(&line).expect("an event is plain data")
    }
}
