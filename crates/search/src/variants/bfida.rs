//! Breadth-first iterative-deepening A* (BFIDA*) from one end: breadth-first passes under a cutoff on f,
//! which rises until a solution is within it.
//!
//! `Variant::Forward` searches from the start, and `Variant::Backward` from the goal. Both return a
//! shortest solution as `Outcome::Solved`, or `Outcome::Unsolvable` if there is none, so they are complete
//! and optimal. They hold every layer of the current iteration, which has only nodes within the cutoff, and
//! drop those layers when the next iteration begins.
//!
//! ```
//! use lastpeg_puzzle::{BoardId, Problem};
//! use lastpeg_search::{Options, Variant};
//!
//! let problem = Problem::standard(BoardId::Triangle);
//! for variant in [Variant::Forward, Variant::Backward] {
//!     let mut run = lastpeg_search::start(problem, Options::of(variant));
//!     assert_eq!(run.finish().moves(), Some(10));
//!     // The cutoff rises from the root's h to the cost of the solution.
//!     let cutoffs: Vec<u8> = run.progress().iterations.iter().map(|each| each.cutoff.0).collect();
//!     assert_eq!(cutoffs, [6, 7, 8, 9, 10]);
//! }
//! ```

use lastpeg_theory::{PerSide, Side};

use crate::Line::*;
use crate::layered::{Driver, Engine, Opposite};
use crate::trace::listing::{Pseudocode, lines_in_use};
use crate::{CodeLine, Event, Line, Options, Variant};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    ("procedure Forward-BFIDA*(start, goal)",               &[Begin, Class]),
    ("  cutoff ← h(start); best ← ∞",                       &[Init]),
    ("  while best > cutoff do",                            &[Test]),
    ("    layer ← {start}; next ← ∞",                       &[Iteration]),
    ("    while layer ≠ {} and best > cutoff do",           &[Layer]),
    ("      for each node in layer do",                     &[Expand]),
    ("        if node is a goal then",                      &[Meet]),
    ("          best ← min(best, g(node))",                 &[]),
    ("        for each child of node do",                   &[Jumps]),
    ("          if child cannot win then prune it",         &[TypePrune, PagodaPrune]),
    ("          else if f(child) > cutoff then",            &[Cut]),
    ("            next ← min(next, f(child))",              &[]),
    ("          else if it is a duplicate then merge it",   &[Duplicate]),
    ("          else add child to the next layer",          &[Keep]),
    ("      layer ← the next layer",                        &[LayerEnd]),
    ("    cutoff ← next",                                   &[IterationEnd]),
    ("  return the best solution, if any",                  &[Finish, GiveUp]),
];

/// The lines that read differently in the backward search, each identified by a kind of step that
/// highlights it.
const BACKWARD: [(Line, &str); 5] = [
    (Begin, "procedure Backward-BFIDA*(start, goal)"),
    (Init, "cutoff ← h(goal); best ← ∞"),
    (Iteration, "layer ← {goal}; next ← ∞"),
    (Meet, "if node is the start then"),
    (Jumps, "for each child, by an un-jump, do"),
];

/// The line of the pseudocode that runs next.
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
                let reworded = BACKWARD.iter().find(|(line, _)| code.lit_by.contains(line));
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
