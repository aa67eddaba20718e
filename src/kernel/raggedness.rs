//! How scattered a position's pegs are. Compact positions are the likelier to be won.

use super::{Packed, Packing};

pub struct Raggedness {
    corners: Packed,
    /// Each rotation that brings a later neighbour onto a hole, and the holes that have such a one.
    neighbours: Vec<(u32, Packed)>,
}

impl Raggedness {
    pub fn new(packing: &Packing) -> Raggedness {
        let board = packing.board;
        let mut by_rotation = [0; 64];
        for hole in board.holes.iter() {
            for next in board.neighbours(hole).iter().filter(|&next| next > hole) {
                let rotation = packing.bit(next).wrapping_sub(packing.bit(hole)) % 64;
                by_rotation[usize::from(rotation)] |= 1 << packing.bit(hole);
            }
        }
        let neighbours = (0..).zip(by_rotation).filter(|&(_, holes)| holes != 0);
        Raggedness {
            corners: packing.pack(board.corners),
            neighbours: neighbours.collect(),
        }
    }

    /// Lower is better. Within a layer, each pair of touching pegs is two fewer exposed sides,
    /// and a filled corner counts as two more.
    #[inline(always)]
    pub fn of(&self, pegs: Packed) -> u64 {
        const MOST_PAIRS: u32 = 3 * 64;
        let touching = |&(rotation, holes): &(u32, Packed)| {
            (pegs & holes & pegs.rotate_right(rotation)).count_ones()
        };
        let pairs: u32 = self.neighbours.iter().map(touching).sum();
        u64::from(MOST_PAIRS + (pegs & self.corners).count_ones() - pairs)
    }

    /// Breaks ties by a hash, or a beam would crowd to one side of the board.
    #[inline(always)]
    pub fn tie(pegs: Packed, bits: u32) -> u64 {
        pegs.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)
    }
}
