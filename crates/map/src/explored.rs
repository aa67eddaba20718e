//! Holds the page's copy of a run's nodes, and tracks which of them the displayed step has reached.

use lastpeg_kernel::Packed;
use lastpeg_search::{Fate, Frame, Progress};
use lastpeg_theory::Side;
use rustc_hash::FxHashMap;

use super::{MapNode, NodeTag, PassCounts, PassKey, PassPart};

#[derive(Default)]
pub struct ExploredNodes {
    /// The node lists received so far. They may extend past the displayed step, which makes stepping back
    /// and forth cheap.
    passes: Vec<PassPart>,
    shown: Vec<PassCounts>,
    /// The side, if any, whose current node has had no child cut yet. That node may already be tagged as on
    /// the frontier, but must not be shown so until the cut happens.
    undecided: Option<Side>,
}

/// A pass as it stands at the displayed step.
#[derive(Clone, Copy)]
pub struct ShownPass<'a> {
    pub counts: PassCounts,
    /// All the nodes of the pass that the page holds. `counts` says how many of them are shown.
    pub lists: &'a PassPart,
    /// Whether this is the latest pass of its side.
    pub is_latest: bool,
    /// The number of expanded nodes whose tag already applies at this step.
    pub decided: usize,
}

/// What the search has done with one position, as of the displayed step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NodeStatus {
    /// The position's latest expansion, as a pass and an index into that pass's list of expanded nodes.
    pub expansion: Option<(PassKey, usize)>,
    /// Whether that expansion is in its side's latest iteration.
    pub is_current: bool,
    pub on_frontier: Option<Side>,
    /// The number of nodes with this position that are waiting to be expanded, by the side in
    /// `waiting_for`.
    pub waiting: u16,
    pub waiting_for: Option<Side>,
    pub is_repeated: bool,
    /// The g and h of the latest expansion. If the position is waiting and has no current expansion, they
    /// are those of the copy that was queued last.
    pub g: u8,
    pub h: u8,
}

impl<'a> ShownPass<'a> {
    pub fn side(self) -> Side {
        self.counts.key.side
    }

    pub fn expanded(self) -> &'a [MapNode] {
        &self.lists.expanded[..self.counts.expanded]
    }

    pub fn upcoming(self) -> &'a [MapNode] {
        &self.lists.expanded[self.counts.expanded..][..self.counts.upcoming]
    }

    pub fn queued(self) -> &'a [MapNode] {
        &self.lists.queued[..self.counts.queued]
    }
}

impl ExploredNodes {
    /// Returns a map on which one forward pass has expanded these positions, and nothing is waiting.
    pub fn of_positions(positions: impl Iterator<Item = Packed>) -> ExploredNodes {
        let node = |position| MapNode {
            position,
            g: 0,
            h: 0,
            tag: NodeTag::Plain,
        };
        let key = PassKey {
            iteration: 1,
            side: Side::Forward,
            sampling: 1,
        };
        let expanded: Vec<MapNode> = positions.map(node).collect();
        ExploredNodes {
            shown: vec![PassCounts {
                expanded: expanded.len(),
                ..PassCounts::none(key)
            }],
            passes: vec![PassPart {
                key,
                expanded,
                queued: Vec::new(),
            }],
            undecided: None,
        }
    }

    /// Returns a copy that shows only the iteration with this number. It copies every node, so it is for
    /// small runs.
    #[must_use]
    pub fn of_iteration(&self, number: u32) -> ExploredNodes {
        let mut shown = self.shown.clone();
        shown.retain(|counts| counts.key.iteration == number);
        ExploredNodes {
            passes: self.passes.clone(),
            undecided: self.undecided.filter(|_| shown.last() == self.shown.last()),
            shown,
        }
    }

    /// Returns how much of each pass the page holds, so that the worker can send only the rest.
    pub fn held(&self) -> Vec<PassCounts> {
        let counts = |pass: &PassPart| PassCounts {
            expanded: pass.expanded.len(),
            queued: pass.queued.len(),
            ..PassCounts::none(pass.key)
        };
        self.passes.iter().map(counts).collect()
    }

    /// Appends a part, which must continue from what [`ExploredNodes::held`] last reported plus any parts
    /// added since. Space for `length` expanded nodes is reserved at once, so that a large list is not
    /// copied repeatedly as its parts arrive.
    pub fn extend(&mut self, part: PassPart, length: usize) {
        let pass = self.pass_mut(part.key);
        pass.expanded
            .reserve(length.saturating_sub(pass.expanded.len()));
        pass.expanded.extend_from_slice(&part.expanded);
        pass.queued.extend_from_slice(&part.queued);
    }

    fn pass_mut(&mut self, key: PassKey) -> &mut PassPart {
        let place = self.passes.iter().position(|pass| pass.key == key);
        let place = place.unwrap_or_else(|| {
            self.passes.push(PassPart {
                key,
                expanded: Vec::new(),
                queued: Vec::new(),
            });
            self.passes.len() - 1
        });
        &mut self.passes[place]
    }

    /// Moves to a step whose parts have all arrived, and discards the passes that the step does not show.
    pub fn show(&mut self, shown: Vec<PassCounts>, frame: &Frame) {
        let is_shown = |pass: &PassPart| shown.iter().any(|counts| counts.key == pass.key);
        self.passes.retain(is_shown);
        for counts in &shown {
            self.pass_mut(counts.key);
        }
        self.shown = shown;
        self.undecided = frame.node.as_ref().and_then(|node| {
            let mut decided = node.children[..node.decided].iter();
            (!decided.any(|child| child.fate == Fate::Cut)).then_some(node.side)
        });
    }

    /// Returns the passes that the step shows, with the oldest first.
    pub fn passes(&self) -> Vec<ShownPass<'_>> {
        let pass = |(place, &counts): (usize, &PassCounts)| {
            let side = counts.key.side;
            let is_latest = self.shown[place + 1..].iter().all(|c| c.key.side != side);
            let is_undecided =
                is_latest && self.undecided == Some(side) && counts.key.sampling == 1;
            Some(ShownPass {
                counts,
                lists: self.passes.iter().find(|pass| pass.key == counts.key)?,
                is_latest,
                decided: counts.expanded.saturating_sub(is_undecided.into()),
            })
        };
        self.shown.iter().enumerate().filter_map(pass).collect()
    }

    /// Returns the sampling interval: one node in this many is drawn.
    pub fn sampling(&self) -> u32 {
        self.shown.first().map_or(1, |counts| counts.key.sampling)
    }

    /// Returns the status of every position that is expanded or waiting. The time is linear in the nodes
    /// shown.
    pub fn statuses(&self) -> FxHashMap<Packed, NodeStatus> {
        self.statuses_of(&|_| true)
    }

    pub fn status(&self, position: Packed) -> NodeStatus {
        let mut one = self.statuses_of(&|each| each == position);
        one.remove(&position).unwrap_or_default()
    }

    fn statuses_of(&self, is_wanted: &dyn Fn(Packed) -> bool) -> FxHashMap<Packed, NodeStatus> {
        let mut all = FxHashMap::<Packed, NodeStatus>::default();
        for pass in self.passes() {
            let side = pass.side();
            // Whatever the pass has expanded was queued first, so the difference is still waiting.
            let mut waiting = FxHashMap::<Packed, (u16, MapNode)>::default();
            let queued = pass.queued().iter().chain(pass.upcoming());
            for &node in queued.filter(|node| pass.is_latest && is_wanted(node.position)) {
                let (count, last) = waiting.entry(node.position).or_insert((0, node));
                (*count, *last) = (*count + u16::from(node.tag != NodeTag::Cheaper), node);
            }
            for (place, node) in pass.expanded().iter().enumerate() {
                if !is_wanted(node.position) {
                    continue;
                }
                if let Some((count, _)) = waiting.get_mut(&{ node.position }) {
                    *count = count.saturating_sub(1);
                }
                let status = all.entry(node.position).or_default();
                if pass.is_latest || !status.is_current {
                    status.expansion = Some((pass.counts.key, place));
                    (status.is_current, status.g, status.h) = (pass.is_latest, node.g, node.h);
                }
                if pass.is_latest && node.tag == NodeTag::Frontier && place < pass.decided {
                    status.on_frontier = Some(side);
                }
                status.is_repeated |= pass.is_latest && node.tag == NodeTag::Repeat;
            }
            for (position, (count, last)) in waiting.into_iter().filter(|each| each.1.0 > 0) {
                let status = all.entry(position).or_default();
                (status.waiting, status.waiting_for) = (status.waiting + count, Some(side));
                if !status.is_current {
                    (status.g, status.h) = (last.g, last.h);
                }
            }
        }
        all
    }
}

impl NodeStatus {
    /// Returns the number, counted from 1, of the position's latest expansion among all those of the run.
    pub fn expansion_number(self, progress: &Progress) -> Option<u64> {
        let (key, place) = self.expansion?;
        let (earlier, own) = progress
            .iterations
            .split_at_checked(key.iteration as usize - 1)?;
        let mut number: u64 = earlier.iter().map(|each| each.tally().expanded).sum();
        let mut ahead = place as u64 * u64::from(key.sampling);
        // The tuned variant's sides take turns within an iteration, a layer at a time.
        for layer in &own.first()?.layers {
            let expanded = layer.tally.expanded;
            if layer.side == key.side {
                if ahead < expanded {
                    return Some(number + ahead + 1);
                }
                ahead -= expanded;
            }
            number += expanded;
        }
        None
    }
}
