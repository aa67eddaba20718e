//! Reads the nodes in a side's layers, for the visualizer's map.

use lastpeg_kernel::{CHUNK, FrontierBits, PackedNode};
use lastpeg_theory::Side;

use super::Engine;
use crate::StoredNodes;

impl Engine {
    pub(super) fn stored_count(&self, side: Side) -> u64 {
        let layers = self.fronts[side].layers.iter();
        layers.map(|layer| layer.node_count()).sum()
    }

    /// Implements `Steps::stored`. `next_chunk` holds the frontier bits of the chunk that the engine is
    /// about to expand.
    pub(super) fn stored<'a>(
        &'a self,
        side: Side,
        mut first: u64,
        next_chunk: Option<&'a FrontierBits>,
    ) -> StoredNodes<'a> {
        let front = &self.fronts[side];
        let had_a_child_cut = move |depth: usize, node: PackedNode| {
            if side != self.side || depth < front.frontier.len() {
                return front.is_on_frontier(depth, node);
            }
            let (chunk, place) = (node.place / CHUNK, node.place % CHUNK);
            let bits = self.frontier.get(chunk).map(|bits| &**bits).or(next_chunk);
            bits.is_some_and(|bits| bits[place / 64] >> (place % 64) & 1 == 1)
        };
        let mut depth = 0;
        while depth < front.depth() && first >= front.layers[depth].node_count() {
            first -= front.layers[depth].node_count();
            depth += 1;
        }
        let nodes = (depth..front.layers.len()).flat_map(move |depth| {
            let nodes = front.layers[depth].nodes(0..usize::MAX);
            nodes.map(move |node| (depth, node))
        });
        let nodes = nodes.skip(first as usize);
        Box::new(nodes.map(move |(depth, node)| (node, had_a_child_cut(depth, node))))
    }
}
