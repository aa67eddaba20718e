//! The layers of a breadth-first search from one end. All the positions in a layer have the same number of
//! pegs.

use lastpeg_kernel::{Packed, Packing, PagodaSums};
use lastpeg_theory::Side;
use rustc_hash::FxHashSet;

use super::pruned_jumps::PrunedJumps;

pub struct Layers {
    pub side: Side,
    /// The complete layers, each sorted. The first holds the roots.
    finished: Vec<Vec<Packed>>,
    growing: FxHashSet<Packed>,
    /// The number of positions in the last finished layer that have been expanded.
    expanded: usize,
}

impl Layers {
    pub fn new(side: Side, mut roots: Vec<Packed>) -> Layers {
        roots.sort_unstable();
        Layers {
            side,
            finished: vec![roots],
            growing: FxHashSet::default(),
            expanded: 0,
        }
    }

    /// The last finished layer.
    pub fn newest(&self) -> &[Packed] {
        &self.finished[self.depth()]
    }

    pub fn depth(&self) -> usize {
        self.finished.len() - 1
    }

    pub fn is_between_layers(&self) -> bool {
        self.expanded == 0
    }

    pub fn positions(&self) -> usize {
        self.finished.iter().map(Vec::len).sum::<usize>() + self.growing.len()
    }

    /// Returns an upper bound on the bytes held until the next call. A hash table that grows briefly holds
    /// its old allocation and one of twice the size, so its capacity counts three times.
    pub fn bytes(&self) -> u64 {
        const BYTES_PER_PLACE: u64 = 11;
        let finished: usize = self
            .finished
            .iter()
            .map(|layer| size_of_val(&layer[..]))
            .sum();
        finished as u64 + 3 * BYTES_PER_PLACE * self.growing.capacity() as u64
    }

    /// Expands at most `most` positions of the newest layer, and returns how many it expanded.
    pub fn grow(&mut self, jumps: &PrunedJumps, floor: PagodaSums, most: usize) -> usize {
        let rest = &self.finished[self.depth()][self.expanded..];
        let batch = &rest[..most.min(rest.len())];
        for &pegs in batch {
            jumps.for_each_child(pegs, self.side, floor, |child| {
                _ = self.growing.insert(child)
            });
        }
        let count = batch.len();
        self.expanded += count;
        if count == rest.len() {
            let layer = std::mem::take(&mut self.growing);
            self.push(layer.into_iter().collect());
        }
        count
    }

    /// Adds a layer of children of the newest one.
    pub fn push(&mut self, mut layer: Vec<Packed>) {
        layer.sort_unstable();
        self.finished.push(layer);
        self.expanded = 0;
    }

    /// Returns a position that is in the newest layers of both searches, if there is one.
    pub fn meeting(&self, other: &Layers) -> Option<Packed> {
        let mut own = self.newest().iter().copied();
        own.find(|pegs| other.newest().binary_search(pegs).is_ok())
    }

    /// Returns the positions on a path from `from`, which is in the newest layer, back to a root.
    pub fn path_to_root(&self, packing: &Packing, from: Packed) -> Vec<Packed> {
        let mut way = vec![from];
        for layer in self.finished.iter().rev().skip(1) {
            let (here, mut parent) = (way[way.len() - 1], None);
            packing.for_each_jump(here, self.side == Side::Forward, |jump| {
                let before = here ^ jump.holes;
                parent = parent.or(layer.binary_search(&before).ok().map(|_| before));
            });
            way.push(parent.expect("every position in a layer has a parent in the one before"));
        }
        way
    }
}
