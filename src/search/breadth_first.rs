//! Breadth-first search: one forward pass, with no heuristic and no cutoff.

use super::layered::{Driver, Engine, Opposite};
use super::listing::{Pseudocode, lines_in_use};
use super::{CodeLine, Event, Line, Options};
use crate::theory::Side;

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    (Line::Begin,        "procedure BreadthFirst(start, goal)"),
    (Line::Class,        "  if classes differ: return unsolvable"),
    (Line::Iteration,    "  layer ← {start}; best ← ∞"),
    (Line::Layer,        "  while layer is not empty"),
    (Line::Expand,       "    for each node in layer, block by block"),
    (Line::Meet,         "      if node is the goal: best ← g"),
    (Line::Jumps,        "      for each jump, giving child"),
    (Line::TypePrune,    "        if it fails on peg types: prune"),
    (Line::PagodaPrune,  "        if it fails a pagoda: prune"),
    (Line::Duplicate,    "        if it is in next layer: merge"),
    (Line::Keep,         "        else add it to next layer"),
    (Line::GiveUp,       "      each block: stop if lost or over a limit"),
    (Line::LayerEnd,     "    layer ← next layer"),
    (Line::IterationEnd, "  every position has now been seen"),
    (Line::Finish,       "  return best's path, or unsolvable"),
];

/// The line that runs next.
#[derive(Clone, Copy)]
pub enum BreadthFirst {
    Iteration,
    Layer,
    LayerEnd,
    IterationEnd,
}

impl Driver for BreadthFirst {
    const FIRST: Self = Self::Iteration;

    fn listing(options: Options) -> Vec<CodeLine> {
        lines_in_use(PSEUDOCODE, options)
    }

    fn run(self, engine: &mut Engine) -> (Event, Option<Self>) {
        match self {
            Self::Iteration => (engine.begin_iteration_on(Side::Forward), Some(Self::Layer)),
            Self::Layer => (engine.begin_layer(Opposite::Frontier), Some(Self::LayerEnd)),
            Self::LayerEnd => engine.end_layer_then(Self::Layer, Self::IterationEnd),
            Self::IterationEnd => (engine.end_iteration(), None),
        }
    }
}
