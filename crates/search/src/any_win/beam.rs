//! A beam search that keeps only the most compact positions of each layer. It can find a win, but cannot
//! prove that there is none.

use lastpeg_kernel::{Packed, Packing, PagodaSums, Raggedness};
use lastpeg_theory::Side;

use super::layers::Layers;
use super::pruned_jumps::PrunedJumps;

pub struct Beam {
    pub width: usize,
    pub layers: Layers,
    raggedness: Raggedness,
}

impl Beam {
    pub fn new(packing: &Packing, start: Packed, width: usize) -> Beam {
        Beam {
            width,
            layers: Layers::new(Side::Forward, vec![start]),
            raggedness: Raggedness::new(packing),
        }
    }

    /// Builds the next layer from the `width` least ragged children of the newest one.
    pub fn descend(&mut self, jumps: &PrunedJumps, floor: PagodaSums) {
        let mut ranked = Vec::with_capacity(8 * self.layers.newest().len());
        for &pegs in self.layers.newest() {
            jumps.for_each_child(pegs, Side::Forward, floor, |child| {
                ranked.push([
                    self.raggedness.of(child) << 12 | Raggedness::tie(child, 12),
                    child,
                ]);
            });
        }
        ranked.sort_unstable();
        ranked.dedup();
        let best = ranked.iter().take(self.width);
        self.layers.push(best.map(|&[_, pegs]| pegs).collect());
    }
}
