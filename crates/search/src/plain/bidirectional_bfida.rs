//! Bidirectional BFIDA*. Each comment is a line of the pseudocode, and each
//! call on `trace` is a step in the visualizer.

use lastpeg_theory::{Knowledge, PerSide, Side};

use super::explored::{Best, Explored, Floors};
use super::nodes::{Node, NodeSet};
use super::trace::Trace;
use crate::limits::{Ending, Limits};
use crate::{Bound, Fate, Options, Outcome};

struct PlainSearch<'a> {
    known: &'a Knowledge,
    options: Options,
    limits: Limits,
    cutoffs: PerSide<Bound>,
    last: PerSide<Explored>,
    best: Best,
    expanded: u64,
}

// procedure Bidirectional-BFIDA*(start, goal)
pub fn search(known: &Knowledge, options: Options, trace: &mut Trace) -> Outcome {
    let limits = Limits::new(known, options);
    trace.class(known.refuted_by);
    if known.refuted_by.is_some() {
        return limits.outcome(Ending::Done, None, Bound::INFINITE);
    }
    // each cutoff ← h(its root); best ← ∞
    let mut search = PlainSearch {
        known,
        options,
        limits,
        cutoffs: PerSide::new(|side| Node::roots(known, side).least_h(known, side)),
        last: PerSide::new(|side| Explored::only_root(known, side)),
        best: Best::default(),
        expanded: 0,
    };
    trace.init(search.cutoffs);

    // while best > the higher cutoff do
    let ending = loop {
        trace.test(search.best.cost, search.cutoffs.higher());
        if search.best.cost <= search.cutoffs.higher() {
            break Ending::Done;
        }
        // d ← the side that last expanded fewer
        let sizes = PerSide::new(|side| search.last[side].expanded);
        let side = sizes.side_with_least();
        trace.choose(side, sizes);

        // cutoff[d] ← Iterate(d)
        match search.iterate(side, trace) {
            Ok(next) => search.cutoffs[side] = next,
            Err(ending) => break ending,
        }
    };
    // return the best solution, if any
    let proved = search.cutoffs.higher();
    search.limits.outcome(ending, search.best.path, proved)
}

impl PlainSearch<'_> {
    // procedure Iterate(d)
    fn iterate(&mut self, side: Side, trace: &mut Trace) -> Result<Bound, Ending> {
        let (known, other) = (self.known, &self.last[side.other()]);
        let floors = Floors::to_reach(known, self.options, other);

        // layer ← {root}; frontier[d] ← {}; next ← ∞
        let mut layer = Node::roots(known, side);
        let (mut own, mut next) = (Explored::nothing(side), Bound::INFINITE);
        trace.iteration(side, self.cutoffs[side]);

        // while layer ≠ {} and best is unproved do
        while !layer.is_empty() {
            trace.layer(side, &layer);
            own.remember(known, &layer);
            let mut next_layer = NodeSet::default();

            // for each node in layer do
            for chunk in layer.chunks() {
                for node in chunk {
                    trace.expand(side, node, node.h(known, side));
                    self.expanded += 1;

                    // if node is on the other frontier then
                    let met = other.join_on_frontier(known, node);
                    if let Some(join) = met {
                        // best ← min(best, the joined path’s cost)
                        trace.meet(node, join, self.best.cost);
                        self.best.take_if_cheaper(known, node, join, [&own, other]);
                    }
                    // for each child of node do
                    let children = node.children(known, side);
                    trace.jumps(children.len());
                    for (edge, child) in children {
                        let f = Bound(child.g + edge.h);
                        let other_side_covers_it = met.is_some() && !edge.continued;
                        let fate = match next_layer.duplicate_of(known, child) {
                            _ if other_side_covers_it => Fate::Skipped,
                            // if child cannot win then prune it
                            _ if floors.fails_on_peg_types(child) => Fate::PegType,
                            _ if floors.fails_a_pagoda(child) => Fate::Pagoda,
                            // else if f(child) > cutoff[d] then
                            _ if f > self.cutoffs[side] => {
                                // add node to frontier[d]
                                own.frontier.insert(known, node);
                                // next ← min(next, f(child))
                                next = next.min(f);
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
                let bytes = own.bytes() + other.bytes() + next_layer.bytes();
                if let Some(ending) = self.limits.reached(bytes, self.expanded, self.best.cost) {
                    return Err(ending);
                }
            }
            // layer ← the next layer
            layer = next_layer;
            let is_proved = self.best.cost <= self.cutoffs.higher();
            trace.layer_end(&layer, is_proved);
            if is_proved {
                return Err(Ending::Done);
            }
        }
        // return next
        trace.iteration_end(next, &own.frontier);
        self.last[side] = own;
        Ok(next)
    }
}
