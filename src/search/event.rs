//! What the engine reports as it runs. A step is one event.

use serde::{Deserialize, Serialize};

use super::{Bound, Line, Outcome, Refutation};
use crate::puzzle::{Jump, Pegs};
use crate::theory::{Colouring, PerSide, Side};

/// What becomes of a child. The tests are made in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    /// It starts a new move from a node where the sides met, which the other side has covered.
    Passed,
    PegType,
    Pagoda,
    /// Its f is over the cutoff.
    Cut,
    /// Its position is in the next layer already.
    Duplicate,
    Kept,
}

impl Fate {
    pub const ALL: [Fate; 6] = [
        Fate::Passed,
        Fate::PegType,
        Fate::Pagoda,
        Fate::Cut,
        Fate::Duplicate,
        Fate::Kept,
    ];

    /// Whether the child was dropped before its f met the cutoff.
    pub fn is_pruned(self) -> bool {
        matches!(self, Fate::Passed | Fate::PegType | Fate::Pagoda)
    }

    pub fn line(self) -> Line {
        match self {
            Fate::Passed => Line::Pass,
            Fate::PegType => Line::TypePrune,
            Fate::Pagoda => Line::PagodaPrune,
            Fate::Cut => Line::Cut,
            Fate::Duplicate => Line::Duplicate,
            Fate::Kept => Line::Keep,
        }
    }
}

/// The cost of a solution through a position that both sides have reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    pub g: PerSide<u8>,
    /// Both sides are in the middle of the same move, so it counts once.
    pub shared_move: bool,
    pub cost: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// `sizes` are the nodes of each side's last iteration or, when tuned, of its newest layer.
    Choose {
        side: Side,
        sizes: PerSide<u64>,
    },
    /// Iterations are numbered from 1. A tuned one has no `side`, as it runs both.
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
    /// `landed` holds the pegs that can go on with their move at no cost.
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
    /// The node's jumps are listed. At the peg count of the other side's root there are none.
    Jumps {
        count: u8,
    },
    /// Backward, `jump` is the way the peg travels as it un-jumps. `position` is the image that the
    /// search stores. A `continued` move costs nothing.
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

impl Event {
    pub fn line(&self) -> Line {
        match self {
            Event::Begin {} => Line::Begin,
            Event::Class { .. } => Line::Class,
            Event::Init { .. } => Line::Init,
            Event::Test { .. } => Line::Test,
            Event::Patterns { .. } => Line::Patterns,
            Event::Choose { .. } => Line::Choose,
            Event::Iteration { .. } => Line::Iteration,
            Event::Layer { .. } => Line::Layer,
            Event::Expand { .. } => Line::Expand,
            Event::Meet { .. } => Line::Meet,
            Event::Jumps { .. } => Line::Jumps,
            Event::Child { fate, .. } => fate.line(),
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

    /// One line of a trace in JSON Lines, without its line end.
    pub fn json_line(&self, step: u64) -> String {
        // Serde writes {"name":{fields}}. The name moves in among the fields.
        let nested = serde_json::to_string(self).expect("an event is plain data");
        let (name, fields) = nested[1..nested.len() - 2]
            .split_once(":{")
            .expect("every event is a struct variant");
        let line = serde_json::to_string(&self.line()).expect("a line is a name");
        let comma = if fields.is_empty() { "" } else { "," };
        format!(r#"{{"step":{step},"event":{name},"line":{line}{comma}{fields}}}"#)
    }
}
