//! BFIDA* from one end. Each comment is a line of the forward search's pseudocode, and each call on
//! `trace` is a step in the visualizer. The backward search is the same, with the start and goal exchanged.
//!
//! It returns a shortest solution, or proves that there is none, unless it reaches a limit first. The
//! [module's docs](super) have an example.

use lastpeg_theory::{Knowledge, Side};

use super::explored::{Best, Explored, Floors};
use super::nodes::{Node, NodeSet};
use super::trace::Trace;
use crate::limits::{Ending, Limits};
use crate::{Bound, Fate, Options, Outcome};

struct Bfida<'a> {
    known: &'a Knowledge,
    side: Side,
    limits: Limits,
    /// The positions that the search must reach: the other side's roots. They act as that side's frontier,
    /// so a node that joins it is a goal.
    goals: Explored,
    floors: Floors<'a>,
    best: Best,
    expanded: u64,
}

// procedure Forward-BFIDA*(start, goal)
pub fn search(known: &Knowledge, side: Side, options: Options, trace: &mut Trace) -> Outcome {
    let limits = Limits::new(known, options);
    trace.class(known.refuted_by);
    if known.refuted_by.is_some() {
        return limits.outcome(Ending::Done, None, Bound::INFINITE);
    }
    // cutoff ← h(start); best ← ∞
    let mut cutoff = Node::roots(known, side).least_h(known, side);
    let goals = Explored::only_root(known, side.other());
    let mut search = Bfida {
        known,
        side,
        limits,
        floors: Floors::to_reach(known, options, &goals),
        goals,
        best: Best::default(),
        expanded: 0,
    };
    trace.init_one_side(side, cutoff);

    // while best > cutoff do
    let ending = loop {
        trace.test(search.best.cost, cutoff);
        if search.best.cost <= cutoff {
            break Ending::Done;
        }
        match search.iterate(cutoff, trace) {
            Ok(next) => cutoff = next,
            Err(ending) => break ending,
        }
    };
    // return the best solution, if any
    search.limits.outcome(ending, search.best.path, cutoff)
}

impl Bfida<'_> {
    /// Searches breadth first within `cutoff`, and returns the next cutoff, or why the search is over.
    fn iterate(&mut self, cutoff: Bound, trace: &mut Trace) -> Result<Bound, Ending> {
        let (known, side) = (self.known, self.side);

        // layer ← {start}; next ← ∞
        let mut layer = Node::roots(known, side);
        let (mut explored, mut next) = (Explored::nothing(side), Bound::INFINITE);
        trace.iteration(side, cutoff);

        // while layer ≠ {} and best > cutoff do
        while !layer.is_empty() {
            trace.layer(side, &layer);
            explored.remember(known, &layer);
            let mut next_layer = NodeSet::default();

            // for each node in layer do
            for chunk in layer.chunks() {
                for node in chunk {
                    trace.expand(side, node, node.h(known, side));
                    self.expanded += 1;

                    // if node is a goal then
                    if let Some(join) = self.goals.join_on_frontier(known, node) {
                        // best ← min(best, g(node))
                        trace.meet(node, join, self.best.cost);
                        self.best
                            .take_if_cheaper(known, node, join, [&explored, &self.goals]);
                    }
                    // for each child of node do
                    let children = node.children(known, side);
                    trace.jumps(children.len());
                    for (edge, child) in children {
                        let f = Bound(child.g + edge.h);
                        let fate = match next_layer.duplicate_of(known, child) {
                            // if child cannot win then prune it
                            _ if self.floors.fails_on_peg_types(child) => Fate::PegType,
                            _ if self.floors.fails_a_pagoda(child) => Fate::Pagoda,
                            // else if f(child) > cutoff then
                            _ if f > cutoff => {
                                // next ← min(next, f(child))
                                next = next.min(f);
                                explored.frontier.insert(known, node);
                                Fate::Cut
                            }
                            // else if it is a duplicate then merge it
                            Some(duplicate) => {
                                duplicate.merge(child);
                                Fate::Duplicate
                            }
                            // else add child to the next layer
                            None => {
                                next_layer.insert(known, child);
                                Fate::Kept
                            }
                        };
                        trace.child(edge, child, fate);
                    }
                }
                let bytes = explored.bytes() + self.goals.bytes() + next_layer.bytes();
                if let Some(ending) = self.limits.reached(bytes, self.expanded, self.best.cost) {
                    return Err(ending);
                }
            }
            // layer ← the next layer
            layer = next_layer;
            let is_proved = self.best.cost <= cutoff;
            trace.layer_end(&layer, is_proved);
            if is_proved {
                return Err(Ending::Done);
            }
        }
        // cutoff ← next
        trace.iteration_end(next, &explored.frontier);
        Ok(next)
    }
}
