//! Bidirectional BFIDA*. Each comment is a line of the pseudocode, and each
//! call on `trace` is a step in the visualizer.

use super::explored::{Best, Explored, Floors};
use super::nodes::{Node, NodeSet};
use super::trace::Trace;
use crate::search::limits::{Ending, Limits};
use crate::search::{Bound, Fate, Options, Outcome};
use crate::theory::{Knowledge, PerSide};

// procedure BidirectionalBFIDA*(start, goal)
pub fn search(known: &Knowledge, options: Options, trace: &mut Trace) -> Outcome {
    let limits = Limits::new(known, options);

    // if classes differ: return unsolvable
    trace.class(known.refuted_by);
    if known.refuted_by.is_some() {
        return limits.outcome(Ending::Done, None, Bound::INFINITE);
    }
    // each side: cutoff ← h(root), frontier ← {root}
    let roots = |side| Node::roots(known, side);
    let mut cutoffs = PerSide::new(|side| roots(side).least_h(known, side));
    let mut last = PerSide::new(|side| Explored::only_root(known, side));
    let (mut best, mut expanded) = (Best::default(), 0);
    trace.init(cutoffs);

    // while best > the higher cutoff
    let ending = 'search: loop {
        trace.test(best.cost, cutoffs.higher());
        if best.cost <= cutoffs.higher() {
            break Ending::Done;
        }
        // side ← whose last iteration was smaller
        let sizes = PerSide::new(|side| last[side].expanded);
        let side = sizes.side_with_least();
        let other = &last[side.other()];
        let floors = Floors::to_reach(known, options, other);
        trace.choose(side, sizes);

        // layer ← {root}; frontier ← {}; next ← ∞
        let mut layer = roots(side);
        let (mut own, mut next) = (Explored::nothing(side), Bound::INFINITE);
        trace.iteration(side, cutoffs[side]);

        // while layer is not empty
        while !layer.is_empty() {
            trace.layer(side, &layer);
            own.remember(known, &layer);
            let mut next_layer = NodeSet::default();

            // for each node in layer, block by block
            for block in layer.blocks() {
                for node in block {
                    trace.expand(side, node, node.h(known, side));
                    expanded += 1;

                    // if on other frontier: best ← min(best, join)
                    let met = other.join_on_frontier(known, node);
                    if let Some(join) = met {
                        trace.meet(node, join, best.cost);
                        best.take_if_cheaper(known, node, join, [&own, other]);
                    }
                    // for each jump, giving child
                    let children = node.children(known, side);
                    trace.jumps(children.len());
                    for (edge, child) in children {
                        let f = Bound(child.g + edge.h);
                        let fate = match next_layer.twin(known, child) {
                            // if met, and a new move: pass over
                            _ if met.is_some() && !edge.continued => Fate::Passed,
                            // if it fails on peg types: prune
                            _ if floors.fails_on_peg_types(child) => Fate::PegType,
                            // if it fails a pagoda: prune
                            _ if floors.fails_a_pagoda(child) => Fate::Pagoda,
                            // if f > cutoff: cut; node joins frontier
                            _ if f > cutoffs[side] => {
                                own.frontier.insert(known, node);
                                next = next.min(f);
                                Fate::Cut
                            }
                            // if it is in next layer: merge
                            Some(twin) => {
                                twin.merge(child);
                                Fate::Duplicate
                            }
                            // else add it to next layer
                            None => {
                                next_layer.insert(known, child);
                                Fate::Kept
                            }
                        };
                        trace.child(edge, child, fate);
                    }
                }
                // each block: stop if lost or over a limit
                let bytes = own.bytes() + other.bytes() + next_layer.bytes();
                if let Some(ending) = limits.reached(bytes, expanded, best.cost) {
                    break 'search ending;
                }
            }
            // stop if best ≤ a cutoff, or go a layer on
            let is_proved = best.cost <= cutoffs.higher();
            trace.layer_end(&next_layer, is_proved);
            if is_proved {
                break 'search Ending::Done;
            }
            layer = next_layer;
        }
        // cutoff ← next, the least f that was cut
        trace.iteration_end(next, &own.frontier);
        cutoffs[side] = next;
        last[side] = own;
    };
    // return best's path, or unsolvable
    limits.outcome(ending, best.path, cutoffs.higher())
}
