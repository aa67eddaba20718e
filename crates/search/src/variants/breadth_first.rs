//! Breadth-first search: one forward pass, with no heuristic and no cutoff.
//!
//! It returns a shortest solution as `Outcome::Solved`, or `Outcome::Unsolvable` if there is none, so it is
//! complete and optimal. Its layers go by jumps, not by moves, so every goal is in the last layer, and each
//! position keeps the least g of any path to it. It holds every layer, which by default is every reachable
//! position up to symmetry.
//!
//! ```
//! use lastpeg_puzzle::{BoardId, Problem};
//! use lastpeg_search::{Options, Variant};
//!
//! let problem = Problem::standard(BoardId::Triangle);
//! let mut run = lastpeg_search::start(problem, Options::of(Variant::BreadthFirst));
//! assert_eq!(run.finish().moves(), Some(10));
//! // One pass expands each reachable position once.
//! assert_eq!(run.progress().iterations.len(), 1);
//! assert_eq!(run.progress().expanded, 1544);
//! ```

use lastpeg_theory::Side;

use crate::Line::*;
use crate::layered::{Driver, Engine, Opposite};
use crate::trace::listing::{Pseudocode, lines_in_use};
use crate::{CodeLine, Event, Options};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    ("procedure Breadth-First(start, goal)",                &[Begin, Class]),
    ("  layer ← {start}; best ← ∞",                         &[Iteration]),
    ("  while layer is not empty do",                       &[Layer, IterationEnd]),
    ("    for each node in layer do",                       &[Expand]),
    ("      if node is a goal then",                        &[Meet]),
    ("        best ← min(best, g(node))",                   &[]),
    ("      for each child of node do",                     &[Jumps]),
    ("        if child cannot win then prune it",           &[TypePrune, PagodaPrune]),
    ("        else if child is a duplicate then merge it",  &[Duplicate]),
    ("        else add child to the next layer",            &[Keep]),
    ("    layer ← the next layer",                          &[LayerEnd]),
    ("  return the best solution, if any",                  &[Finish, GiveUp]),
];

/// The line of the pseudocode that runs next.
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
