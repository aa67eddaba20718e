//! BFIDA* from one end: breadth-first passes under a cutoff on f, which rises until a solution is within it.

use super::layered::{Driver, Engine, Opposite};
use super::listing::{Pseudocode, lines_in_use};
use super::{CodeLine, Event, Line, Options, Variant};
use crate::theory::{PerSide, Side};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    (Line::Begin,        "procedure ForwardBFIDA*(start, goal)"),
    (Line::Class,        "  if classes differ: return unsolvable"),
    (Line::Init,         "  cutoff ← h(start); best ← ∞"),
    (Line::Test,         "  while best > cutoff"),
    (Line::Iteration,    "    layer ← {start}; next ← ∞"),
    (Line::Layer,        "    while layer is not empty"),
    (Line::Expand,       "      for each node in layer, block by block"),
    (Line::Meet,         "        if node is the goal: best ← g"),
    (Line::Jumps,        "        for each jump, giving child"),
    (Line::TypePrune,    "          if it fails on peg types: prune"),
    (Line::PagodaPrune,  "          if it fails a pagoda: prune"),
    (Line::Cut,          "          if f > cutoff: cut; next ← min(next, f)"),
    (Line::Duplicate,    "          if it is in next layer: merge"),
    (Line::Keep,         "          else add it to next layer"),
    (Line::GiveUp,       "        each block: stop if lost or over a limit"),
    (Line::LayerEnd,     "      stop if best ≤ cutoff, or go a layer on"),
    (Line::IterationEnd, "    cutoff ← next"),
    (Line::Finish,       "  return best's path, or unsolvable"),
];

/// The lines that read differently from the other end.
#[rustfmt::skip]
const BACKWARD: &Pseudocode = &[
    (Line::Begin,     "procedure BackwardBFIDA*(start, goal)"),
    (Line::Init,      "cutoff ← h(goal); best ← ∞"),
    (Line::Iteration, "layer ← {goal}; next ← ∞"),
    (Line::Meet,      "if node is the start: best ← g"),
    (Line::Jumps,     "for each un-jump, giving child"),
];

/// The line that runs next.
#[derive(Clone, Copy)]
pub enum Bfida {
    Init,
    Test,
    Iteration,
    Layer,
    LayerEnd,
    IterationEnd,
}

impl Driver for Bfida {
    const FIRST: Self = Self::Init;

    fn listing(options: Options) -> Vec<CodeLine> {
        let mut listing = lines_in_use(PSEUDOCODE, options);
        if options.variant() == Variant::Backward {
            for code in &mut listing {
                let reworded = BACKWARD.iter().find(|(line, _)| *line == code.line);
                code.text = reworded.map_or(code.text, |(_, text)| text);
            }
        }
        listing
    }

    fn run(self, engine: &mut Engine) -> (Event, Option<Self>) {
        let side = engine
            .options
            .variant()
            .only_side()
            .unwrap_or(Side::Forward);
        match self {
            Self::Init => {
                let cutoffs = PerSide::new(|each| (each == side).then(|| engine.h_of_root(side)));
                (engine.set_first_cutoffs(cutoffs), Some(Self::Test))
            }
            Self::Test => engine.test_then(Self::Iteration),
            Self::Iteration => (engine.begin_iteration_on(side), Some(Self::Layer)),
            // The other side never runs, so its frontier is its root.
            Self::Layer => (engine.begin_layer(Opposite::Frontier), Some(Self::LayerEnd)),
            Self::LayerEnd => engine.end_layer_then(Self::Layer, Self::IterationEnd),
            Self::IterationEnd => (engine.end_iteration(), Some(Self::Test)),
        }
    }
}
