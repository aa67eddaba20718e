//! Barker and Korf's Bidirectional BFIDA*, on the fast engine. `plain` has it in ordinary Rust.

use crate::search::Line::*;
use crate::search::layered::{Driver, Engine, Opposite};
use crate::search::trace::listing::{Pseudocode, lines_in_use};
use crate::search::{CodeLine, Event, Options};
use crate::theory::PerSide;

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    ("procedure Bidirectional-BFIDA*(start, goal)",         &[Begin, Class]),
    ("  each cutoff ← h(its root); best ← ∞",               &[Init]),
    ("  while best > the higher cutoff do",                 &[Test]),
    ("    d ← the side that last expanded fewer",           &[Choose]),
    ("    cutoff[d] ← Iterate(d)",                          &[]),
    ("  return the best solution, if any",                  &[Finish, GiveUp]),
    ("procedure Iterate(d)",                                &[]),
    ("  layer ← {root}; frontier[d] ← {}; next ← ∞",        &[Iteration]),
    ("  while layer ≠ {} and best is unproved do",          &[Layer]),
    ("    for each node in layer do",                       &[Expand]),
    ("      if node is on the other frontier then",         &[Meet]),
    ("        best ← min(best, the joined path’s cost)",    &[]),
    ("      for each child of node do",                     &[Jumps, Skip]),
    ("        if child cannot win then prune it",           &[TypePrune, PagodaPrune]),
    ("        else if f(child) > cutoff[d] then",           &[Cut]),
    ("          add node to frontier[d]",                   &[]),
    ("          next ← min(next, f(child))",                &[]),
    ("        else if it is a duplicate then merge it",     &[Duplicate]),
    ("        else add child to the next layer",            &[Keep]),
    ("    layer ← the next layer",                          &[LayerEnd]),
    ("  return next",                                       &[IterationEnd]),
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
