//! Nodes, their children, and sets of them.

use std::collections::BTreeMap;

use lastpeg_kernel::{CHUNK, Packing};
use lastpeg_puzzle::{Jump, Pegs};
use lastpeg_theory::{Bound, Knowledge, Side};

/// A search node. Its position is the one that [`canonical`] chooses among its symmetric images.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Pegs,
    /// The number of moves from the root.
    pub g: u8,
    /// The pegs that can continue their move at no cost.
    pub landed: Pegs,
}

/// How a child comes from its parent.
#[derive(Clone, Copy)]
pub struct Edge {
    pub jump: Jump,
    /// Whether the jump continues the move under way.
    pub continued: bool,
    /// The child's h, given that this peg has just landed.
    pub h: u8,
}

/// Returns the key that positions are sorted by. Any order would be correct, but this is the fast engine's,
/// so that both expand nodes in the same order.
fn rank(known: &Knowledge, position: Pegs) -> u64 {
    Packing::of(known.problem.board_id()).pack(position)
}

/// Returns the canonical form of a position: the symmetric image with the least rank.
pub fn canonical(known: &Knowledge, position: Pegs) -> Pegs {
    let first = known
        .images(position)
        .min_by_key(|&image| rank(known, image));
    first.unwrap_or(position)
}

/// Returns the union of the images of `landed` under every symmetry that maps `from` to `to`.
pub fn map_landed(known: &Knowledge, landed: Pegs, from: Pegs, to: Pegs) -> Pegs {
    let symmetries = known
        .symmetries
        .iter()
        .filter(|symmetry| symmetry.pegs(from) == to);
    symmetries
        .flat_map(|symmetry| symmetry.pegs(landed).iter())
        .collect()
}

impl Node {
    /// Returns the start for the forward side, or all the goals for the backward side.
    pub fn roots(known: &Knowledge, side: Side) -> NodeSet {
        let mut roots = NodeSet::default();
        for root in side.roots(known.problem) {
            let node = Node {
                position: canonical(known, root),
                g: 0,
                landed: Pegs::NONE,
            };
            roots.insert(known, node);
        }
        roots
    }

    pub fn h(self, known: &Knowledge, side: Side) -> u8 {
        known.estimate(side, self.position, self.landed).h
    }

    /// Returns the node's children. A node with as many pegs as the other side's root has none.
    pub fn children(self, known: &Knowledge, side: Side) -> Vec<(Edge, Node)> {
        let board = known.problem.board();
        let child = |jump: Jump| {
            let (after, continued) = (jump.toggle(self.position), self.landed.contains(jump.from));
            let moving = side.can_continue(board, after, jump.to).then_some(jump.to);
            let position = canonical(known, after);
            let node = Node {
                position,
                g: if continued { self.g } else { self.g + 1 },
                landed: map_landed(known, moving.into_iter().collect(), after, position),
            };
            let h = known.heuristics[side].estimate(after, moving).h;
            (Edge { jump, continued, h }, node)
        };
        match side.depth(known.problem, self.position.len()) == known.problem.jump_count() {
            true => Vec::new(),
            false => side.jumps(board, self.position).map(child).collect(),
        }
    }

    /// Merges in another node for the same position. A copy with a higher g is dropped: its landed peg can
    /// save at most one move, and it already costs at least one more.
    pub fn merge(&mut self, copy: Node) {
        if copy.g < self.g {
            *self = copy;
        } else if copy.g == self.g {
            self.landed = self.landed | copy.landed;
        }
    }
}

/// A set of nodes, with at most one for each position.
#[derive(Default)]
pub struct NodeSet(BTreeMap<u64, Node>);

impl NodeSet {
    pub fn least_h(&self, known: &Knowledge, side: Side) -> Bound {
        self.nodes().map(|node| node.h(known, side)).min().into()
    }

    pub fn insert(&mut self, known: &Knowledge, node: Node) {
        self.0.insert(rank(known, node.position), node);
    }

    pub fn get(&self, known: &Knowledge, position: Pegs) -> Option<Node> {
        self.0.get(&rank(known, position)).copied()
    }

    /// Returns the node in the set that has the same position as `node`.
    pub fn duplicate_of(&mut self, known: &Knowledge, node: Node) -> Option<&mut Node> {
        self.0.get_mut(&rank(known, node.position))
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.0.values().copied()
    }

    pub fn chunks(&self) -> Vec<Vec<Node>> {
        let nodes: Vec<Node> = self.nodes().collect();
        nodes.chunks(CHUNK).map(<[Node]>::to_vec).collect()
    }

    pub fn count(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bytes(&self) -> u64 {
        self.count() * size_of::<(u64, Node)>() as u64
    }
}
