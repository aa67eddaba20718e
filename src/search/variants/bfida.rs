//! BFIDA* from one end: breadth-first passes under a cutoff on f, which rises until a solution is within it.

use crate::search::Line::*;
use crate::search::layered::{Driver, Engine, Opposite};
use crate::search::trace::listing::{Pseudocode, lines_in_use};
use crate::search::{CodeLine, Event, Line, Options, Variant};
use crate::theory::{PerSide, Side};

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

/// The lines that read differently from the other end, each with a symbol that lights it.
const BACKWARD: [(Line, &str); 5] = [
    (Begin, "procedure Backward-BFIDA*(start, goal)"),
    (Init, "cutoff ← h(goal); best ← ∞"),
    (Iteration, "layer ← {goal}; next ← ∞"),
    (Meet, "if node is the start then"),
    (Jumps, "for each child, by an un-jump, do"),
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
