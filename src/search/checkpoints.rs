//! The states kept along a run, from which any stride can be replayed.

use std::collections::BTreeMap;

use super::Search;

/// Each is the search as it stood before the stride of that number. The first is never dropped.
pub struct Checkpoints {
    kept: BTreeMap<usize, Search>,
    /// What they take beside their layers, which they share with their neighbours.
    overhead: u64,
}

impl Checkpoints {
    pub fn new(first: Search) -> Checkpoints {
        Checkpoints {
            overhead: first.overhead(),
            kept: BTreeMap::from([(0, first)]),
        }
    }

    /// The latest at or before `stride`.
    pub fn nearest(&self, stride: usize) -> (usize, &Search) {
        let mut before = self.kept.range(..=stride);
        let (&found, search) = before.next_back().expect("the first is kept");
        (found, search)
    }

    pub fn insert(&mut self, stride: usize, search: Search) {
        self.overhead += search.overhead();
        let replaced = self.kept.insert(stride, search);
        self.overhead -= replaced.map_or(0, |search| search.overhead());
    }

    /// Drops all but those `needed`, far from `focus` first, until everything fits in `room` bytes.
    /// Says whether it does.
    pub fn trim(&mut self, room: u64, focus: usize, needed: &[usize]) -> bool {
        let setup = self.nearest(0).1.setup.clone();
        // Their overhead is not made of pages, so pages that come free make no room for it.
        let most_overhead = (2 << 20) + setup.options.memory / 64;
        while setup.pool.bytes_in_use() + self.overhead > room || self.overhead > most_overhead {
            let is_spare = |(place, _): &(&usize, &Search)| **place != 0 && !needed.contains(place);
            // One in mid-layer is quickly rebuilt from the layer's start, so it is worth less.
            let remoteness = |(place, search): &(&usize, &Search)| {
                place.abs_diff(focus) * if search.runs.is_empty() { 1 } else { 16 }
            };
            let Some((&farthest, search)) =
                self.kept.iter().filter(is_spare).max_by_key(remoteness)
            else {
                return false;
            };
            self.overhead -= search.overhead();
            self.kept.remove(&farthest);
        }
        true
    }
}
