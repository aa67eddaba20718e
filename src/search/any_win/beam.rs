//! A search that keeps only the most compact positions of each layer. It finds wins, but proves nothing.

use super::layers::Layers;
use super::pruned_jumps::PrunedJumps;
use crate::kernel::{Packed, Packing, PagodaSums};
use crate::theory::Side;

pub struct Beam {
    pub width: usize,
    pub layers: Layers,
    corners: Packed,
    /// Each rotation that brings a later neighbour onto a hole, and the holes that have such a one.
    neighbours: Vec<(u32, Packed)>,
}

impl Beam {
    pub fn new(packing: &Packing, start: Packed, width: usize) -> Beam {
        let board = packing.board;
        let mut by_rotation = [0; 64];
        for hole in board.holes.iter() {
            for next in board.neighbours(hole).iter().filter(|&next| next > hole) {
                let rotation = packing.bit(next).wrapping_sub(packing.bit(hole)) % 64;
                by_rotation[usize::from(rotation)] |= 1 << packing.bit(hole);
            }
        }
        let neighbours = (0..).zip(by_rotation).filter(|&(_, holes)| holes != 0);
        Beam {
            width,
            layers: Layers::new(Side::Forward, vec![start]),
            corners: packing.pack(board.corners),
            neighbours: neighbours.collect(),
        }
    }

    /// Lower is better. Within a layer, each pair of touching pegs is two fewer exposed sides,
    /// and a filled corner counts as two more.
    fn raggedness(&self, pegs: Packed) -> u64 {
        const MOST_PAIRS: u32 = 3 * 64;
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
                ranked.push([self.raggedness(child) << 12 | tie, child]);
            });
        }
        ranked.sort_unstable();
        ranked.dedup();
        let best = ranked.iter().take(self.width);
        self.layers.push(best.map(|&[_, pegs]| pegs).collect());
    }
}
