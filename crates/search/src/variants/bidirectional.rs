//! Barker and Korf's Bidirectional BFIDA*, on the fast engine. `plain` has a version that is easier to
//! read.
//!
//! Each side has its own cutoff, and the side whose last iteration expanded fewer nodes runs next. A side's
//! *frontier* is the nodes that had a child cut in its last iteration. A solution is found when one side
//! expands a node on the other's frontier, and is proved shortest once it costs no more than the higher
//! cutoff.
//!
//! The search returns a shortest solution as `Outcome::Solved`, or `Outcome::Unsolvable` if there is none,
//! so it is complete and optimal. It holds every layer of each side's latest iteration, with a bit to mark
//! each frontier node.
//!
//! ```
//! use lastpeg_puzzle::{BoardId, Problem};
//! use lastpeg_search::{Options, Variant};
//!
//! let problem = Problem::standard(BoardId::Triangle);
//! let mut run = lastpeg_search::start(problem, Options::of(Variant::Bidirectional));
//! assert_eq!(run.finish().moves(), Some(10));
//! // The sides meet under a cutoff of 9, so no iteration with a cutoff of 10 is needed.
//! let cutoffs: Vec<u8> = run.progress().iterations.iter().map(|each| each.cutoff.0).collect();
//! assert_eq!(cutoffs, [6, 6, 7, 8, 9]);
//! ```

use lastpeg_theory::PerSide;

use crate::Line::*;
use crate::layered::{Driver, Engine, Opposite};
use crate::trace::listing::{Pseudocode, lines_in_use};
use crate::{CodeLine, Event, Options};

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

/// The line of the pseudocode that runs next.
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
