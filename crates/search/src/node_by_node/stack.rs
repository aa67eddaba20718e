//! The memory of a depth-first search: its current path, and the untried children of the nodes on that
//! path.

use lastpeg_kernel::Entry;

use super::{Node, OpenNodes};

#[derive(Clone, Default)]
pub struct Stack {
    waiting: Vec<Node>,
    /// The path from the start to the node that was popped last.
    pub path: Vec<Entry>,
}

impl Stack {
    pub fn push(&mut self, node: Node) {
        self.waiting.push(node);
    }

    /// Pops the newest node, and makes it the end of `path`. The path is first cut back to the node's
    /// parent, which has one more peg.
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
