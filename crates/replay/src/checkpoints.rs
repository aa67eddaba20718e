//! Keeps snapshots of a search, from which any batch can be replayed.

use lastpeg_search::{Algorithm, MemoryUse};

/// A set of checkpoints. Checkpoint `n` is the search as it stood before batch `n`. Checkpoint 0 is never
/// dropped.
pub struct Checkpoints {
    /// The checkpoints, sorted by batch number.
    kept: Vec<(usize, Box<dyn Algorithm>, MemoryUse)>,
    /// The total bytes of nodes that the checkpoints copy rather than share.
    copied: u64,
    /// The total bytes that the checkpoints take apart from their nodes.
    overhead: u64,
    /// The limit on `overhead`. It is separate because freeing shared nodes makes no room for overhead.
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

    /// Returns the latest checkpoint at or before `batch`, with its batch number.
    pub fn nearest(&self, batch: usize) -> (usize, &dyn Algorithm) {
        let (found, search, _) = &self.kept[self.count_up_to(batch) - 1];
        (*found, &**search)
    }

    fn count_up_to(&self, batch: usize) -> usize {
        self.kept.partition_point(|kept| kept.0 <= batch)
    }

    pub fn insert(&mut self, batch: usize, search: Box<dyn Algorithm>) {
        let memory_use = search.memory_use();
        self.overhead += memory_use.own;
        self.copied += memory_use.copied;
        self.remove(batch);
        self.kept
            .insert(self.count_up_to(batch), (batch, search, memory_use));
    }

    fn remove(&mut self, batch: usize) {
        if let Ok(place) = self.kept.binary_search_by_key(&batch, |kept| kept.0) {
            let (.., memory_use) = self.kept.remove(place);
            self.overhead -= memory_use.own;
            self.copied -= memory_use.copied;
        }
    }

    fn bytes(&self) -> u64 {
        self.nearest(0).1.memory_use().shared + self.copied + self.overhead
    }

    /// Drops checkpoints until they fit in `room` bytes, and returns whether they do. Those farthest from
    /// batch `focus` go first, and those in `needed` are kept.
    pub fn trim(&mut self, room: u64, focus: usize, needed: &[usize]) -> bool {
        while self.bytes() > room || self.overhead > self.most_overhead {
            let all = self.kept.iter().map(|kept| (kept.0, kept.2));
            let spare = all.filter(|(place, _)| *place != 0 && !needed.contains(place));
            let remoteness = |(place, memory_use): &(usize, MemoryUse)| {
                place.abs_diff(focus) * if memory_use.is_quickly_rebuilt { 16 } else { 1 }
            };
            let Some((farthest, _)) = spare.max_by_key(remoteness) else {
                return false;
            };
            self.remove(farthest);
        }
        true
    }
}
