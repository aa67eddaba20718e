//! Lets a caller observe each node and child that the inner loop processes.

use crate::{Fate, Meeting, PackedNode};

/// Receives each expanded node and each child. `()` ignores them at no cost.
pub trait Observer {
    fn is_enabled(&self) -> bool {
        false
    }
    fn node(&mut self, _node: PackedNode, _meeting: Option<Meeting>) {}
    /// Duplicates are found only when a layer is merged, so here they are [`Fate::Kept`].
    fn child(&mut self, _child: impl FnOnce() -> Child) {}
    /// Reports the pattern database's bound for a child of the latest node. The child had been reported as
    /// kept.
    fn looked_up(&mut self, _rule: u16, _h: u8, _is_cut: bool) {}
}

impl Observer for () {}

impl<O: Observer> Observer for Option<&mut O> {
    fn is_enabled(&self) -> bool {
        self.is_some()
    }

    fn node(&mut self, node: PackedNode, meeting: Option<Meeting>) {
        self.iter_mut().for_each(|inner| inner.node(node, meeting));
    }

    fn child(&mut self, child: impl FnOnce() -> Child) {
        if let Some(inner) = self {
            inner.child(child);
        }
    }

    fn looked_up(&mut self, rule: u16, h: u8, is_cut: bool) {
        self.iter_mut()
            .for_each(|inner| inner.looked_up(rule, h, is_cut));
    }
}

/// A generated child, as it is reported to an [`Observer`].
#[derive(Clone, Copy, Debug)]
pub struct Child {
    /// The index of the jump in the side's rules.
    pub rule: u16,
    pub g: u8,
    pub h: u8,
    /// Whether the peg that landed can jump again.
    pub moving: bool,
    /// Whether `h` includes the pattern database's bound. Only children that pass every other test are looked
    /// up.
    pub looked_up: bool,
    pub fate: Fate,
}

/// An [`Observer`] that stores the nodes and children of a chunk, in order.
#[derive(Default)]
pub struct Recording {
    pub nodes: Vec<(PackedNode, Option<Meeting>)>,
    /// Each child, paired with the index of its parent in `nodes`.
    pub children: Vec<(usize, Child)>,
}

impl Observer for Recording {
    fn node(&mut self, node: PackedNode, meeting: Option<Meeting>) {
        self.nodes.push((node, meeting));
    }

    fn child(&mut self, child: impl FnOnce() -> Child) {
        self.children.push((self.nodes.len() - 1, child()));
    }

    fn looked_up(&mut self, rule: u16, h: u8, is_cut: bool) {
        let mut latest_first = self.children.iter_mut().rev();
        if let Some((_, child)) = latest_first.find(|(_, child)| child.rule == rule) {
            child.h = child.h.max(h);
            child.looked_up = true;
            child.fate = if is_cut { Fate::Cut } else { Fate::Kept };
        }
    }
}
