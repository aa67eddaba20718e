//! The nodes that one side's iteration explored, and the meetings and pagoda floors that the other side
//! gets from them.

use lastpeg_puzzle::Pegs;
use lastpeg_theory::{Knowledge, Pagoda, PerSide, Side};

use super::nodes::{Node, NodeSet, canonical, map_landed};
use crate::path::{self, Reached};
use crate::{Bound, Join, Options, Solution, Switch};

pub struct Explored {
    side: Side,
    /// The nodes of every layer, which are kept so that a solution's path can be recovered.
    nodes: NodeSet,
    /// The nodes that had a child cut.
    pub frontier: NodeSet,
    pub expanded: u64,
}

impl Explored {
    pub fn nothing(side: Side) -> Explored {
        Explored {
            side,
            nodes: NodeSet::default(),
            frontier: NodeSet::default(),
            expanded: 0,
        }
    }

    /// Before a side's first iteration, its root is its frontier.
    pub fn only_root(known: &Knowledge, side: Side) -> Explored {
        let root = || Node::roots(known, side);
        Explored {
            nodes: root(),
            frontier: root(),
            ..Explored::nothing(side)
        }
    }

    pub fn remember(&mut self, known: &Knowledge, layer: &NodeSet) {
        self.expanded += layer.count();
        layer
            .nodes()
            .for_each(|node| self.nodes.insert(known, node));
    }

    /// The cost of a solution through the other side's `node`, if that is on this frontier.
    pub fn join_on_frontier(&self, known: &Knowledge, node: Node) -> Option<Join> {
        let own = self.frontier.get(known, node.position)?;
        let g = PerSide::new(|side| if side == self.side { own.g } else { node.g });
        Some(Join::new(g, !(own.landed & node.landed).is_empty()))
    }

    fn find(&self, known: &Knowledge, position: Pegs) -> Option<Reached> {
        let node = self.nodes.get(known, canonical(known, position))?;
        let landed = map_landed(known, node.landed, node.position, position);
        Some(Reached { g: node.g, landed })
    }

    pub fn bytes(&self) -> u64 {
        self.nodes.bytes() + self.frontier.bytes()
    }
}

/// The cheapest solution found so far.
#[derive(Default)]
pub struct Best {
    pub cost: Bound,
    pub path: Option<Solution>,
}

impl Best {
    pub fn take_if_cheaper(
        &mut self,
        known: &Knowledge,
        meeting: Node,
        join: Join,
        both: [&Explored; 2],
    ) {
        if Bound(join.cost) < self.cost {
            let find = |side, position| {
                both.iter()
                    .find(|each| each.side == side)?
                    .find(known, position)
            };
            self.cost = Bound(join.cost);
            self.path = Some(path::through(known.problem, meeting.position, &find));
        }
    }
}

/// For each pagoda, the least sum from which a position can still reach the other side. The backward side's
/// sums are negated, so that on both sides a sum never rises along a path.
pub struct Floors<'a> {
    sign: i32,
    peg_types: Vec<(&'a Pagoda, i32)>,
    pagodas: Vec<(&'a Pagoda, i32)>,
}

impl<'a> Floors<'a> {
    /// With propagation a path must reach the other side's frontier, and without it only its root.
    pub fn to_reach(known: &'a Knowledge, options: Options, other: &Explored) -> Floors<'a> {
        let sign = other.side.other().sign();
        let frontier = other.frontier.nodes();
        let targets: Vec<Pegs> = match options.has(Switch::Propagation) {
            true => frontier
                .flat_map(|node| known.images(node.position))
                .collect(),
            false => other.side.roots(known.problem),
        };
        let floor = |pagoda: &'a Pagoda| {
            let weights = targets.iter().map(|&target| sign * pagoda.sum(target));
            (pagoda, weights.min().unwrap_or(i32::MAX))
        };
        Floors {
            sign,
            peg_types: known.type_counts.iter().map(floor).collect(),
            pagodas: known.pagodas.iter().map(floor).collect(),
        }
    }

    pub fn fails_on_peg_types(&self, node: Node) -> bool {
        self.is_below_any(&self.peg_types, node)
    }

    pub fn fails_a_pagoda(&self, node: Node) -> bool {
        self.is_below_any(&self.pagodas, node)
    }

    fn is_below_any(&self, floors: &[(&Pagoda, i32)], node: Node) -> bool {
        floors
            .iter()
            .any(|(pagoda, floor)| self.sign * pagoda.sum(node.position) < *floor)
    }
}
