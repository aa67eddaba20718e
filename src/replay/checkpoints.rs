//! The snapshots kept along a run, from which any stride can be replayed.

use crate::search::{Algorithm, Footprint};

/// Each is the search as it stood before the stride of that number. The first is never dropped.
pub struct Checkpoints {
    /// In the order of their strides.
    kept: Vec<(usize, Box<dyn Algorithm>, Footprint)>,
    /// The nodes that they each have a copy of.
    copied: u64,
    /// What they take beside their nodes.
    overhead: u64,
    /// Freeing shared nodes makes no room for overhead, so it has a limit of its own.
    most_overhead: u64,
}

impl Checkpoints {
    pub fn new(first: Box<dyn Algorithm>, budget: u64) -> Checkpoints {
        let mut checkpoints = Checkpoints {
            kept: Vec::new(),
            copied: 0,
            overhead: 0,
            most_overhead: (2 << 20) + budget / 64,
        };
        checkpoints.insert(0, first);
        checkpoints
    }

    /// The latest at or before `stride`.
    pub fn nearest(&self, stride: usize) -> (usize, &dyn Algorithm) {
        let (found, search, _) = &self.kept[self.count_up_to(stride) - 1];
        (*found, &**search)
    }

    fn count_up_to(&self, stride: usize) -> usize {
        self.kept.partition_point(|kept| kept.0 <= stride)
    }

    pub fn insert(&mut self, stride: usize, search: Box<dyn Algorithm>) {
        let footprint = search.footprint();
        self.overhead += footprint.own;
        self.copied += footprint.copied;
        self.remove(stride);
        self.kept
            .insert(self.count_up_to(stride), (stride, search, footprint));
    }

    fn remove(&mut self, stride: usize) {
        if let Ok(place) = self.kept.binary_search_by_key(&stride, |kept| kept.0) {
            let (.., footprint) = self.kept.remove(place);
            self.overhead -= footprint.own;
            self.copied -= footprint.copied;
        }
    }

    fn bytes(&self) -> u64 {
        self.nearest(0).1.footprint().shared + self.copied + self.overhead
    }

    /// Drops all but those `needed`, far from `focus` first, until everything fits in `room` bytes.
    /// Says whether it does.
    pub fn trim(&mut self, room: u64, focus: usize, needed: &[usize]) -> bool {
        while self.bytes() > room || self.overhead > self.most_overhead {
            let all = self.kept.iter().map(|kept| (kept.0, kept.2));
            let spare = all.filter(|(place, _)| *place != 0 && !needed.contains(place));
            let remoteness = |(place, footprint): &(usize, Footprint)| {
                place.abs_diff(focus) * if footprint.is_quickly_rebuilt { 16 } else { 1 }
            };
            let Some((farthest, _)) = spare.max_by_key(remoteness) else {
                return false;
            };
            self.remove(farthest);
        }
        true
    }
}
