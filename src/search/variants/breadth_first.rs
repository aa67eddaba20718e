//! Breadth-first search: one forward pass, with no heuristic and no cutoff.

use crate::search::Line::*;
use crate::search::layered::{Driver, Engine, Opposite};
use crate::search::trace::listing::{Pseudocode, lines_in_use};
use crate::search::{CodeLine, Event, Options};
use crate::theory::Side;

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
