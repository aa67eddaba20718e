//! A priority queue of open nodes, with a record of every node that has ever been on it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lastpeg_kernel::Entry;

use super::{Node, OpenNodes};
use crate::Cost;

/// The bytes for one entry of `seen` and for one of `open`, each with its share of the B-tree's unused
/// space.
const RECORD_BYTES: u64 = 58;
const PLACE_BYTES: u64 = 43;

/// The sort key of the open list. The least priority goes first, and ties go to the least h, then to the
/// newest node.
type PlaceInLine = (Cost, u8, Reverse<u32>);

#[derive(Clone, Copy)]
struct SeenRecord {
    parent: Entry,
    place: PlaceInLine,
    g: u8,
    is_open: bool,
}

/// What the list has recorded about a node that it has seen before.
#[derive(Clone, Copy)]
pub struct Seen {
    pub g: u8,
    /// Whether the node is still on the open list. If not, it has been expanded.
    pub is_open: bool,
}

#[derive(Clone, Default)]
pub struct OpenList {
    open: BTreeMap<PlaceInLine, Entry>,
    /// Every node that is open or closed, indexed by [`Entry::key`].
    seen: BTreeMap<Entry, SeenRecord>,
    added: u32,
}

impl OpenList {
    pub fn seen(&self, node: Node) -> Option<Seen> {
        let &SeenRecord { g, is_open, .. } = self.seen.get(&node.entry.key())?;
        Some(Seen { g, is_open })
    }

    /// Puts a node on the list, in place of any copy that is there. The start is its own parent.
    pub fn add(&mut self, node: Node, parent: Node, priority: Cost) {
        self.added += 1;
        let place = (priority, node.h, Reverse(self.added));
        let record = SeenRecord {
            parent: parent.entry,
            place,
            g: node.g(),
            is_open: true,
        };
        if let Some(copy) = self.seen.insert(node.entry.key(), record) {
            self.open.remove(&copy.place);
        }
        self.open.insert(place, node.entry);
    }

    pub fn take_first(&mut self) -> Option<Node> {
        let ((_, h, _), entry) = self.open.pop_first()?;
        self.seen.get_mut(&entry.key())?.is_open = false;
        Some(Node { entry, h })
    }

    pub fn path_to(&self, node: Node) -> Vec<Entry> {
        let parent =
            |entry: &Entry| Some(self.seen[&entry.key()].parent).filter(|parent| parent != entry);
        let mut path: Vec<Entry> = std::iter::successors(Some(node.entry), parent).collect();
        path.reverse();
        path
    }
}

impl OpenNodes for OpenList {
    fn count(&self) -> u64 {
        self.open.len() as u64
    }

    fn waiting(&self) -> impl Iterator<Item = Node> {
        self.open
            .iter()
            .map(|(&(_, h, _), &entry)| Node { entry, h })
    }

    fn bytes(&self) -> u64 {
        self.seen.len() as u64 * RECORD_BYTES + self.count() * PLACE_BYTES
    }
}
