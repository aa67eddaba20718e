//! The graph that a node-by-node search explores.
//!
//! A node is a position together with the peg that has just jumped, if that peg can jump again. That peg's
//! next jump costs nothing, and any other jump costs 1.

use lastpeg_kernel::{Entry, PagodaSums, Setup, Successor, successors};
use lastpeg_puzzle::Pegs;
use lastpeg_theory::{Estimate, Knowledge};

use crate::{Cost, Options, Solution};

#[derive(Clone, Copy)]
pub struct Node {
    pub entry: Entry,
    pub h: u8,
}

impl Node {
    pub fn g(self) -> u8 {
        self.entry.g()
    }
}

/// The nodes that are waiting to be expanded.
pub trait OpenNodes {
    fn count(&self) -> u64;

    /// Returns the nodes in the order that they will be taken.
    fn waiting(&self) -> impl Iterator<Item = Node>;

    /// Returns the bytes taken by all the search's nodes, including those that are no longer waiting.
    fn bytes(&self) -> u64;
}

pub struct StateSpace {
    pub setup: Setup,
    pub options: Options,
    pub(super) floor: PagodaSums,
}

impl StateSpace {
    pub(super) fn new(knowledge: &Knowledge, options: Options) -> StateSpace {
        let setup = Setup::new(knowledge);
        let floor = setup.root_floors.forward;
        StateSpace {
            setup,
            options,
            floor,
        }
    }

    pub fn start(&self) -> Node {
        let pegs = self.setup.packing.pack(self.setup.problem.start());
        let entry = Entry::new(pegs, 0, Entry::NOT_LANDED);
        Node {
            entry,
            h: self.estimate(entry).h,
        }
    }

    pub fn is_goal(&self, node: Node) -> bool {
        let (finish, pegs) = (self.setup.problem.finish(), node.entry.pegs());
        pegs.count_ones() as usize == finish.peg_count()
            && finish.is_met_by(self.setup.packing.unpack(pegs))
    }

    pub fn f(&self, node: Node) -> Cost {
        self.options.weight().f(node.g(), node.h)
    }

    /// Returns each child, with the edge that leads to it. Pruned children are included, and their edges
    /// say so.
    pub fn children(&self, node: Node) -> Vec<(Successor, Node)> {
        let child = |mut edge: Successor| {
            edge.h = if self.zeroes_h(edge.entry) { 0 } else { edge.h };
            (
                edge,
                Node {
                    entry: edge.entry,
                    h: edge.h,
                },
            )
        };
        successors(&self.setup, self.floor, node.entry)
            .map(child)
            .collect()
    }

    fn zeroes_h(&self, entry: Entry) -> bool {
        self.options.zeroes_h(entry.pegs().count_ones() as usize)
    }

    /// Returns an entry's position, and the peg that can continue its move.
    pub(super) fn unpack(&self, entry: Entry) -> [Pegs; 2] {
        [entry.pegs(), entry.landed()].map(|packed| self.setup.packing.unpack(packed))
    }

    pub(super) fn estimate(&self, entry: Entry) -> Estimate {
        let [pegs, landed] = self.unpack(entry);
        let estimate = self
            .setup
            .tables
            .forward
            .heuristic
            .estimate(pegs, landed.single());
        Estimate {
            h: if self.zeroes_h(entry) { 0 } else { estimate.h },
            ..estimate
        }
    }

    /// Returns the jumps along a path of stored nodes from the start. A stored node may be a symmetric
    /// image of its parent's child, so the path is replayed in the start's orientation.
    pub(super) fn solution(&self, path: &[Entry]) -> Solution {
        let mut here = path[0];
        let jump_to = |next: &Entry| {
            let ways = successors(&self.setup, self.floor, here)
                .filter(|edge| edge.entry.key() == next.key());
            let edge = ways
                .min_by_key(|edge| edge.entry.g())
                .expect("a node is its parent's child");
            here = edge.in_parent_orientation;
            self.setup.tables.forward.rules[usize::from(edge.rule)].jump
        };
        Solution {
            jumps: path[1..].iter().map(jump_to).collect(),
            forward_jumps: path.len() - 1,
        }
    }
}
