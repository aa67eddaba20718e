//! Layers: the nodes with one peg count, as a sorted list of machine words.

use std::ops::Range;

use super::entry::{Entry, Narrow, Stored, Wide};
use super::pool::{EntryPage, PAGE, Pool};
use crate::Packed;

/// Layers are expanded in chunks of this many entries. A chunk is the unit of work for a core or a
/// time slice, and the most that is replayed to show a step.
pub const CHUNK: usize = 8192;

/// A node, assembled from all the entries of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedNode {
    pub pegs: Packed,
    pub g: u8,
    pub landed: Packed,
    /// The index of the node's first entry in its layer.
    pub place: usize,
}

/// A sorted list of entries: either a whole layer, or some children that will be merged into one.
#[derive(Debug)]
pub struct Layer {
    /// A page becomes `None` when a merge has read and released it.
    pages: Vec<Option<EntryPage>>,
    /// The length in words, which is twice the number of entries on a wide board.
    length: usize,
    nodes: u64,
    pool: Pool,
}

impl Layer {
    /// The entries must be sorted and free of redundant entries, as defined by `Stored::adds_to`.
    pub fn new(pages: Vec<EntryPage>, length: usize, nodes: u64, pool: &Pool) -> Layer {
        Layer {
            pages: pages.into_iter().map(Some).collect(),
            length,
            nodes,
            pool: pool.clone(),
        }
    }

    pub fn entry_count(&self) -> usize {
        self.length >> u8::from(self.pool.is_wide)
    }

    pub fn chunk_count(&self) -> usize {
        self.entry_count().div_ceil(CHUNK)
    }

    pub fn node_count(&self) -> u64 {
        self.nodes
    }

    pub fn bytes(&self) -> u64 {
        (self.length * size_of::<u64>()) as u64
    }

    #[inline(always)]
    pub fn entry(&self, place: usize) -> Option<Entry> {
        let word = place << u8::from(self.pool.is_wide);
        let page = self
            .pages
            .get(word / PAGE)?
            .as_ref()
            .filter(|_| word < self.length)?;
        Some(match self.pool.is_wide {
            true => Wide::all_in(&page[..])[word % PAGE / 2].entry(),
            false => Narrow::entry(page[word % PAGE]),
        })
    }

    /// Returns the words from index `word` to the end of its page.
    pub fn rest_of_page(&self, word: usize) -> &[u64] {
        let Some(Some(page)) = self.pages.get(word / PAGE) else {
            return &[];
        };
        &page[word % PAGE..PAGE.min(self.length - word / PAGE * PAGE)]
    }

    pub fn release(&mut self, page: usize) {
        self.pool.give(self.pages[page].take());
    }

    /// Returns the index of the first entry whose position is no less than `pegs`.
    pub fn seek(&self, pegs: Packed) -> usize {
        let (mut first, mut end) = (0, self.entry_count());
        while first < end {
            let middle = first.midpoint(end);
            match self.entry(middle).is_some_and(|entry| entry.pegs() < pegs) {
                true => first = middle + 1,
                false => end = middle,
            }
        }
        first
    }

    pub fn find(&self, pegs: Packed) -> Option<PackedNode> {
        self.node_at(self.seek(pegs))
            .map(|(node, _)| node)
            .filter(|node| node.pegs == pegs)
    }

    /// Returns the node whose first entry is at `place`, and the index after its last entry.
    #[inline(always)]
    fn node_at(&self, place: usize) -> Option<(PackedNode, usize)> {
        let first = self.entry(place)?;
        let mut node = PackedNode {
            pegs: first.pegs(),
            g: first.g(),
            landed: first.landed(),
            place,
        };
        let mut end = place + 1;
        while let Some(next) = self.entry(end).filter(|next| next.pegs() == node.pegs) {
            node.landed |= next.landed();
            end += 1;
        }
        Some((node, end))
    }

    /// Returns the nodes whose first entry is in `places`.
    #[inline(always)]
    pub fn nodes(&self, places: Range<usize>) -> impl Iterator<Item = PackedNode> {
        let before = self.node_at(places.start.wrapping_sub(1));
        let mut place = before.map_or(places.start, |(_, end)| end);
        std::iter::from_fn(move || {
            let (node, end) = self.node_at(place).filter(|_| place < places.end)?;
            place = end;
            Some(node)
        })
    }

    #[inline(always)]
    pub fn scanner(&self, from: Packed) -> Scanner<'_> {
        Scanner {
            layer: self,
            place: self.seek(from),
        }
    }
}

/// Looks up an ascending sequence of positions in one pass over a layer.
pub struct Scanner<'a> {
    layer: &'a Layer,
    place: usize,
}

impl Scanner<'_> {
    #[inline(always)]
    pub fn find(&mut self, pegs: Packed) -> Option<PackedNode> {
        while self.layer.entry(self.place)?.pegs() < pegs {
            self.place += 1;
        }
        let is_here = self.layer.entry(self.place)?.pegs() == pegs;
        is_here
            .then(|| self.layer.node_at(self.place))?
            .map(|(node, _)| node)
    }
}

impl Drop for Layer {
    fn drop(&mut self) {
        self.pool.give(self.pages.drain(..).flatten());
    }
}
