use super::expand::Observer;
use super::{Child, Fate, Meeting, PackedNode};

/// What an [`Observer`] hears of a block, in order.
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

    fn looked_up(&mut self, rule: u8, h: u8, is_cut: bool) {
        let mut latest_first = self.children.iter_mut().rev();
        if let Some((_, child)) = latest_first.find(|(_, child)| child.rule == rule) {
            child.h = child.h.max(h);
            child.looked_up = true;
            child.fate = if is_cut { Fate::Cut } else { Fate::Kept };
        }
    }
}
