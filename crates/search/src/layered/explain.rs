//! Recomputes, for the node that the visualizer shows, the details that the inner loop does not record: the
//! terms of h, and the reason for each child's fate.

use lastpeg_kernel::{Child, Expansion, Packed, PackedNode, PatternTable, Recording, Setup};
use lastpeg_puzzle::{Hole, Pegs};
use lastpeg_theory::{Estimate, Side};

use super::Engine;
use crate::trace::evidence::failed_test;
use crate::{ChildView, Evidence, Fate, NodeView, SampleNode};

pub fn estimate(engine: &Engine, side: Side, node: PackedNode) -> Estimate {
    let setup = &engine.setup;
    let [pegs, landed] = [node.pegs, node.landed].map(|packed| setup.packing.unpack(packed));
    Estimate::least(landed, |moving| {
        estimate_with(setup, side, engine.patterns(side), pegs, moving)
    })
}

fn estimate_with(
    setup: &Setup,
    side: Side,
    patterns: Option<&PatternTable>,
    pegs: Pegs,
    moving: Option<Hole>,
) -> Estimate {
    let mut estimate = setup.tables[side].heuristic.estimate(pegs, moving);
    if let Some(patterns) = patterns {
        let term = patterns.database.term(pegs, moving);
        estimate.h = estimate.h.max(term.moves);
        estimate.pattern = Some(term);
    }
    estimate
}

pub fn node_view(
    engine: &Engine,
    node: PackedNode,
    children: impl Iterator<Item = Child>,
    decided: usize,
) -> NodeView {
    let expansion = &engine.next_chunk().expect("a node is in a chunk").0;
    let &Expansion { setup, side, .. } = expansion;
    let tables = &setup.tables[side];
    let view = |child: Child| {
        let rule = &tables.rules[usize::from(child.rule)];
        let pegs = node.pegs ^ rule.packed.holes;
        let position = setup.packing.unpack(pegs);
        let moving = child.moving.then_some(rule.jump.to);
        let patterns = expansion.patterns.filter(|_| child.looked_up);
        ChildView {
            jump: rule.jump,
            position,
            g: child.g,
            continued: child.g == node.g,
            estimate: estimate_with(setup, side, patterns, position, moving),
            fate: child.fate,
            evidence: match child.fate {
                Fate::PegType | Fate::Pagoda => {
                    failed_test(setup, side, expansion.floor, position, child.fate)
                }
                Fate::Duplicate => twin(expansion, pegs, (node.place, child.rule)),
                _ => None,
            },
        }
    };
    NodeView {
        side,
        position: setup.packing.unpack(node.pegs),
        g: node.g,
        landed: setup.packing.unpack(node.landed),
        estimate: estimate(engine, side, node),
        children: children.map(view).collect(),
        decided,
        met_before: false,
    }
}

/// Finds the cheapest earlier copy of the duplicate child `pegs`, by expanding its possible parents again.
/// `arrival` is the duplicate's parent's index in the layer and its jump's rule, which together give the
/// order of generation.
fn twin(expansion: &Expansion, pegs: Packed, arrival: (usize, u16)) -> Option<Evidence> {
    let &Expansion { setup, side, .. } = expansion;
    let (rules, undo) = (&setup.tables[side].rules, &setup.tables[side.other()]);
    let parents = undo.playable(pegs).filter_map(|rule| {
        let parent = pegs ^ undo.rules[usize::from(rule)].packed.holes;
        expansion
            .front
            .newest()
            .find(setup.symmetries.least(parent))
    });
    let mut twins = Vec::new();
    for parent in parents {
        let mut recording = Recording::default();
        expansion.nodes(parent.place..parent.place + 1, Some(&mut recording));
        for (_, child) in recording.children {
            let copy = parent.pegs ^ rules[usize::from(child.rule)].packed.holes;
            let is_earlier = child.fate == Fate::Kept && (parent.place, child.rule) < arrival;
            if is_earlier && setup.symmetries.least(copy) == setup.symmetries.least(pegs) {
                twins.push((child.g, parent.place, child.rule, copy));
            }
        }
    }
    let (g, _, rule, copy) = twins.into_iter().min()?;
    Some(Evidence::Twin {
        position: setup.packing.unpack(copy),
        g,
        jump: rules[usize::from(rule)].jump,
    })
}

pub fn sample(engine: &Engine, side: Side, pegs: u8, most: usize) -> Vec<SampleNode> {
    let depth = side.depth(engine.setup.problem, pegs.into());
    let Some(layer) = engine.fronts[side].layers.get(depth) else {
        return Vec::new();
    };
    let gap = (layer.node_count() as usize / most.max(1)).max(1);
    let nodes = layer.nodes(0..usize::MAX).step_by(gap).take(most);
    let shown = |node: PackedNode| SampleNode {
        position: engine.setup.packing.unpack(node.pegs),
        g: node.g,
        h: estimate(engine, side, node).h,
    };
    nodes.map(shown).collect()
}
