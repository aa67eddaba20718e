//! Barker and Korf's Bidirectional BFIDA*, on the fast engine. `plain` has it in ordinary Rust.

use super::layered::{Driver, Engine, Opposite};
use super::listing::{Pseudocode, lines_in_use};
use super::{CodeLine, Event, Line, Options};
use crate::theory::PerSide;

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    (Line::Begin,        "procedure BidirectionalBFIDA*(start, goal)"),
    (Line::Class,        "  if classes differ: return unsolvable"),
    (Line::Init,         "  each side: cutoff ← h(root), frontier ← {root}"),
    (Line::Test,         "  while best > the higher cutoff"),
    (Line::Choose,       "    side ← whose last iteration was smaller"),
    (Line::Iteration,    "    layer ← {root}; frontier ← {}; next ← ∞"),
    (Line::Layer,        "    while layer is not empty"),
    (Line::Expand,       "      for each node in layer, block by block"),
    (Line::Meet,         "        if on other frontier: best ← min(best, join)"),
    (Line::Jumps,        "        for each jump, giving child"),
    (Line::Pass,         "          if met, and a new move: pass over"),
    (Line::TypePrune,    "          if it fails on peg types: prune"),
    (Line::PagodaPrune,  "          if it fails a pagoda: prune"),
    (Line::Cut,          "          if f > cutoff: cut; node joins frontier"),
    (Line::Duplicate,    "          if it is in next layer: merge"),
    (Line::Keep,         "          else add it to next layer"),
    (Line::GiveUp,       "        each block: stop if lost or over a limit"),
    (Line::LayerEnd,     "      stop if best ≤ a cutoff, or go a layer on"),
    (Line::IterationEnd, "    cutoff ← next, the least f that was cut"),
    (Line::Finish,       "  return best's path, or unsolvable"),
];

/// The line that runs next.
#[derive(Clone, Copy)]
pub enum Bidirectional {
    Init,
    Test,
    Choose,
    Iteration,
    Layer,
    LayerEnd,
    IterationEnd,
}

impl Driver for Bidirectional {
    const FIRST: Self = Self::Init;

    fn listing(options: Options) -> Vec<CodeLine> {
        lines_in_use(PSEUDOCODE, options)
    }

    fn run(self, engine: &mut Engine) -> (Event, Option<Self>) {
        match self {
            Self::Init => {
                let cutoffs = PerSide::new(|side| Some(engine.h_of_root(side)));
                (engine.set_first_cutoffs(cutoffs), Some(Self::Test))
            }
            Self::Test => engine.test_then(Self::Choose),
            Self::Choose => {
                let sizes = engine.progress().latest_sizes();
                (
                    engine.choose(sizes.side_with_least(), sizes),
                    Some(Self::Iteration),
                )
            }
            Self::Iteration => (engine.begin_iteration_on(engine.side), Some(Self::Layer)),
            Self::Layer => (engine.begin_layer(Opposite::Frontier), Some(Self::LayerEnd)),
            Self::LayerEnd => engine.end_layer_then(Self::Layer, Self::IterationEnd),
            Self::IterationEnd => (engine.end_iteration(), Some(Self::Test)),
        }
    }
}
