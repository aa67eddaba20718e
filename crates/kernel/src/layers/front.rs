//! The layers and frontier that one side keeps from its latest iteration.

use std::sync::Arc;

use lastpeg_theory::Side;

use super::entry::Entry;
use crate::{CHUNK, Layer, PackedNode, PagodaSums, Setup, sorted_list};

/// A bit for each entry of a chunk, set at the first entry of each node on the frontier.
pub type FrontierBits = [u64; CHUNK / 64];

#[derive(Clone)]
pub struct Front {
    /// The layers, indexed by depth. All are kept, so that a path can be traced back through them.
    pub layers: Vec<Arc<Layer>>,
    /// The nodes that had a child cut, indexed by depth and then by chunk.
    pub frontier: Vec<Arc<[FrontierBits]>>,
    /// The highest sum under each pagoda among the frontier's nodes.
    pub highest: PagodaSums,
}

impl Front {
    /// Returns a front that holds only the roots, and has an empty frontier.
    pub fn new(setup: &Setup, side: Side) -> Front {
        let mut entries = Vec::new();
        for &root in &setup.roots[side] {
            let stored = setup.symmetries.least(setup.packing.pack(root));
            Entry::new(stored, 0, Entry::NOT_LANDED).store(&mut entries, setup.pool.is_wide);
        }
        Front {
            layers: vec![Arc::new(sorted_list(entries, &setup.pool))],
            frontier: Vec::new(),
            highest: PagodaSums::LEAST,
        }
    }

    /// Returns the front of a side that has not run an iteration yet. Its frontier is its roots.
    pub fn unstarted(setup: &Setup, side: Side) -> Front {
        let front = Front::new(setup, side);
        Front {
            frontier: vec![Arc::new([[u64::MAX; _]])],
            highest: setup.tables[side].highest_sums(front.newest()),
            ..front
        }
    }

    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    pub fn newest(&self) -> &Layer {
        &self.layers[self.depth()]
    }

    pub fn is_on_frontier(&self, depth: usize, node: PackedNode) -> bool {
        let (chunk, place) = (node.place / CHUNK, node.place % CHUNK);
        let frontier = self.frontier.get(depth);
        frontier.is_some_and(|frontier| frontier[chunk][place / 64] >> (place % 64) & 1 == 1)
    }

    pub fn bytes(&self) -> u64 {
        let frontier = self
            .frontier
            .iter()
            .map(|frontier| size_of_val(&**frontier) as u64);
        self.layers.iter().map(|l| l.bytes()).chain(frontier).sum()
    }
}
