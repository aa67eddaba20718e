//! What the inner loop tells of its work, when it is asked to.

use crate::kernel::{Fate, Meeting, PackedNode};

/// Hears of each node and child. The unit type listens to nothing, and compiles away.
pub trait Observer {
    fn is_listening(&self) -> bool {
        false
    }
    fn node(&mut self, _node: PackedNode, _meeting: Option<Meeting>) {}
    /// Duplicates are found only when a layer is merged, so here they are [`Fate::Kept`].
    fn child(&mut self, _child: impl FnOnce() -> Child) {}
    /// A child of the latest node that was kept has been looked up in the pattern database.
    fn looked_up(&mut self, _rule: u16, _h: u8, _is_cut: bool) {}
}

impl Observer for () {}

impl<O: Observer> Observer for Option<&mut O> {
    fn is_listening(&self) -> bool {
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

#[derive(Clone, Copy, Debug)]
pub struct Child {
    /// A place in the side's rules.
    pub rule: u16,
    pub g: u8,
    pub h: u8,
    /// Whether the peg that landed can go on.
    pub moving: bool,
    /// Whether `h` allows for the pattern database, which only children that pass all else reach.
    pub looked_up: bool,
    pub fate: Fate,
}

/// What an [`Observer`] hears of a chunk, in order.
#[derive(Default)]
pub struct Recording {
    pub nodes: Vec<(PackedNode, Option<Meeting>)>,
    /// Each with the place of its parent in `nodes`.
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
