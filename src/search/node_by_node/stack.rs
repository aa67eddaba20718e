//! All that a depth-first search holds: the path that it is on, and the children beside it that it has yet to try.

use super::{Node, OpenNodes};
use crate::kernel::Entry;

#[derive(Clone, Default)]
pub struct Stack {
    waiting: Vec<Node>,
    /// From the start to the node last taken.
    pub path: Vec<Entry>,
}

impl Stack {
    pub fn push(&mut self, node: Node) {
        self.waiting.push(node);
    }

    /// Backs up the path as far as the node's parent, which has one peg more.
    pub fn pop(&mut self) -> Option<Node> {
        let node = self.waiting.pop()?;
        self.path
            .retain(|earlier| earlier.pegs().count_ones() > node.entry.pegs().count_ones());
        self.path.push(node.entry);
        Some(node)
    }
}

impl OpenNodes for Stack {
    fn count(&self) -> u64 {
        self.waiting.len() as u64
    }

    fn waiting(&self) -> impl Iterator<Item = Node> {
        self.waiting.iter().rev().copied()
    }

    fn bytes(&self) -> u64 {
        (size_of_val(&self.waiting[..]) + size_of_val(&self.path[..])) as u64
    }
}
