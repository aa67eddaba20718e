//! What one side holds of its latest iteration.

use std::sync::Arc;

use super::layer::{Entry, Layer, Node};
use super::merge::sorted_run;
use super::resources::Stock;
use super::setup::Setup;
use crate::theory::Side;

/// Layers are expanded in blocks of this many entries. A block is the unit of work for a core or a
/// time slice, and the most that is replayed to show a step.
pub const BLOCK: usize = 8192;

/// A bit for each entry of a block, set at the first entry of each node on the frontier.
pub type Edge = [u64; BLOCK / 64];

#[derive(Clone)]
pub struct Front {
    /// By depth. They are all held, so that a path can be walked back through them.
    pub layers: Vec<Arc<Layer>>,
    /// The stored frontier, by depth and block.
    pub edges: Vec<Arc<[Edge]>>,
    /// The most that any node of the frontier has in stock.
    pub most: Stock,
}

impl Front {
    /// Just the root, with an empty frontier.
    pub fn new(setup: &Setup, side: Side) -> Front {
        let root = setup.packing.pack(side.root(setup.problem));
        let entries = vec![Entry::new(root, 0, Entry::NOT_LANDED)];
        Front {
            layers: vec![Arc::new(sorted_run(entries, &setup.pool))],
            edges: Vec::new(),
            most: Stock::splat(i8::MIN),
        }
    }

    /// Before a side's first iteration, its root is its frontier.
    pub fn unstarted(setup: &Setup, side: Side) -> Front {
        Front {
            edges: vec![Arc::new([[1; _]])],
            most: setup.resources.of(side, side.root(setup.problem)),
            ..Front::new(setup, side)
        }
    }

    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    pub fn newest(&self) -> &Layer {
        &self.layers[self.depth()]
    }

    pub fn is_on_frontier(&self, depth: usize, node: Node) -> bool {
        let (block, place) = (node.place / BLOCK, node.place % BLOCK);
        let edges = self.edges.get(depth);
        edges.is_some_and(|edges| edges[block][place / 64] >> (place % 64) & 1 == 1)
    }

    pub fn bytes(&self) -> u64 {
        let edges = self.edges.iter().map(|edges| size_of_val(&**edges) as u64);
        self.layers.iter().map(|l| l.bytes()).chain(edges).sum()
    }
}
