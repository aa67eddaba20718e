//! A search that keeps only the most compact positions of each layer. It finds wins, but proves nothing.

use super::layers::Layers;
use super::pruned_jumps::PrunedJumps;
use crate::kernel::{Packed, Packing, PagodaSums};
use crate::theory::Side;

pub struct Beam {
    pub width: usize,
    pub layers: Layers,
    corners: Packed,
    /// For each line of play: the rotation that brings a neighbour onto a hole, and the holes that have one.
    neighbours: Vec<(u32, Packed)>,
}

impl Beam {
    pub fn new(packing: &Packing, start: Packed, width: usize) -> Beam {
        let board = packing.board;
        let steps = board.lattice.steps().iter().enumerate();
        let neighbours = steps
            .take(packing.direction_count() / 2)
            .map(|(direction, &(dx, dy))| {
                let beyond = board.holes.iter().filter_map(|hole| hole.offset(-dx, -dy));
                let rotation = u32::from(packing.jump(0, direction).over);
                (rotation, packing.pack(board.holes & beyond.collect()))
            });
        Beam {
            width,
            layers: Layers::new(Side::Forward, start),
            corners: packing.pack(board.corners),
            neighbours: neighbours.collect(),
        }
    }

    /// Lower is better. Within a layer, each pair of touching pegs is two fewer exposed sides,
    /// and a filled corner counts as two more.
    fn raggedness(&self, pegs: Packed) -> u64 {
        const MOST_PAIRS: u32 = 128;
        let touching = |&(rotation, holes): &(u32, Packed)| {
            (pegs & holes & pegs.rotate_right(rotation)).count_ones()
        };
        let pairs: u32 = self.neighbours.iter().map(touching).sum();
        u64::from(MOST_PAIRS + (pegs & self.corners).count_ones() - pairs)
    }

    /// Goes one jump further.
    pub fn descend(&mut self, jumps: &PrunedJumps, floor: PagodaSums) {
        let mut ranked = Vec::with_capacity(8 * self.layers.newest().len());
        for &pegs in self.layers.newest() {
            jumps.for_each_child(pegs, Side::Forward, floor, |child| {
                // Ties fall by a hash, or the beam would crowd to one side of the board.
                let tie = child.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 52;
                ranked.push((self.raggedness(child) << 12 | tie) << Packing::BITS | child);
            });
        }
        ranked.sort_unstable();
        ranked.dedup();
        let best = ranked.iter().take(self.width);
        self.layers
            .push(best.map(|rank| rank & ((1 << Packing::BITS) - 1)).collect());
    }
}
