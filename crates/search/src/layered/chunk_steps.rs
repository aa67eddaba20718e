//! Regenerates one chunk's events in full, by expanding it again from the snapshot before it.

use std::sync::Arc;

use lastpeg_kernel::{FrontierBits, Layer, Meeting, Recording, merge_lists};
use lastpeg_theory::Side;
use rustc_hash::FxHashSet;

use super::{Engine, explain};
use crate::{
    Bound, Event, Fate, Frame, Line, Mark, Marks, OpenCache, SampleNode, Steps, StoredNodes, Tally,
};

#[derive(Clone, Copy)]
enum ChunkEvent {
    Expand,
    Meet {
        improved: bool,
    },
    Jumps,
    /// A child is generated. The number is its index in the recording's children.
    Child(u32),
}

pub struct ChunkSteps {
    before: Engine,
    /// The distinct children of the layer's earlier chunks.
    earlier: Arc<Layer>,
    recording: Recording,
    frontier: FrontierBits,
    /// For each step, the index of its node in the recording, and what happens to that node.
    events: Vec<(u32, ChunkEvent)>,
}

impl ChunkSteps {
    /// Expands the next chunk of `before`. If `merged` is given, it holds the merged children of all the
    /// layer's earlier chunks except the last, which saves merging them again.
    pub fn new(before: Engine, merged: Option<Arc<Layer>>) -> ChunkSteps {
        let sorted_lists = match (merged, before.sorted_lists.last()) {
            (Some(merged), Some(last)) => vec![merged, last.clone()],
            _ => before.sorted_lists.clone(),
        };
        let earlier = merge_lists(sorted_lists, &before.setup.pool);
        let (expansion, chunk) = before.next_chunk().expect("the next batch is a chunk");
        let mut recording = Recording::default();
        let frontier = expansion.chunk(chunk, Some(&mut recording)).frontier;

        let mut arrived = FxHashSet::default();
        let rules = &expansion.setup.tables[expansion.side].rules;
        for (parent, child) in &mut recording.children {
            if child.fate == Fate::Kept {
                let holes = rules[usize::from(child.rule)].packed.holes;
                let stored = expansion
                    .setup
                    .symmetries
                    .least(recording.nodes[*parent].0.pegs ^ holes);
                if !arrived.insert(stored) || earlier.find(stored).is_some() {
                    child.fate = Fate::Duplicate;
                }
            }
        }

        let mut best = before.progress().best;
        let mut events = Vec::new();
        let mut children = (0..).zip(&recording.children).peekable();
        for (node, (_, meeting)) in (0..).zip(&recording.nodes) {
            events.push((node, ChunkEvent::Expand));
            if let Some(meeting) = meeting {
                let cost = Bound(meeting.join().cost);
                events.push((
                    node,
                    ChunkEvent::Meet {
                        improved: cost < best,
                    },
                ));
                best = best.min(cost);
            }
            events.push((node, ChunkEvent::Jumps));
            while let Some((child, _)) = children.next_if(|(_, c)| c.0 == node as usize) {
                events.push((node, ChunkEvent::Child(child)));
            }
        }
        ChunkSteps {
            earlier,
            before,
            recording,
            frontier,
            events,
        }
    }

    fn children_of(&self, node: u32) -> std::ops::Range<usize> {
        let until = |node: usize| self.recording.children.partition_point(|c| c.0 < node);
        until(node as usize)..until(node as usize + 1)
    }

    /// Counts the events up to and including `offset`, and finds the cheapest meeting among them.
    fn tally(&self, offset: usize) -> (Tally, Option<Meeting>) {
        let (mut tally, mut cheapest) = (Tally::default(), None);
        let mut last_on_frontier = None;
        for &(node, event) in &self.events[..=offset] {
            match event {
                ChunkEvent::Expand => tally.expanded += 1,
                ChunkEvent::Meet { .. } => {
                    let meeting = self.recording.nodes[node as usize].1;
                    tally.meetings += 1;
                    cheapest = meeting.map(|meeting| meeting.or_cheaper(cheapest));
                }
                ChunkEvent::Jumps => {}
                ChunkEvent::Child(place) => {
                    let child = self.recording.children[place as usize].1;
                    tally.fates[child.fate] += 1;
                    if child.fate == Fate::Cut {
                        tally.least_cut = tally.least_cut.min(Bound(child.g + child.h));
                        tally.frontier += u64::from(last_on_frontier.replace(node) != Some(node));
                    }
                }
            }
        }
        (tally, cheapest)
    }
}

impl Steps for ChunkSteps {
    /// Returns the same as [`Marks::of`], without the cost of building the event.
    fn marks(&self, offset: usize) -> Marks {
        let (node, event) = self.events[offset];
        match event {
            ChunkEvent::Expand => Marks::lines(&[Line::Expand]),
            ChunkEvent::Meet { improved } => {
                Marks::lines(&[Line::Meet]).with(Mark::Improved, improved)
            }
            ChunkEvent::Jumps => Marks::lines(&[Line::Jumps]),
            ChunkEvent::Child(place) => {
                let child = self.recording.children[place as usize].1;
                let continued = child.g == self.recording.nodes[node as usize].0.g;
                Marks::lines(&[Line::of(child.fate)]).with(Mark::Continued, continued)
            }
        }
    }

    fn event(&self, offset: usize) -> Event {
        let (place, event) = self.events[offset];
        let (node, meeting) = self.recording.nodes[place as usize];
        let (setup, side) = (&self.before.setup, self.before.side);
        let unpack = |pegs| setup.packing.unpack(pegs);
        match event {
            ChunkEvent::Expand => Event::Expand {
                side,
                position: unpack(node.pegs),
                g: node.g,
                h: explain::estimate(&self.before, side, node).h,
                landed: unpack(node.landed),
            },
            ChunkEvent::Meet { improved } => Event::Meet {
                position: unpack(node.pegs),
                join: meeting.expect("only a meeting has this event").join(),
                improved,
            },
            ChunkEvent::Jumps => Event::Jumps {
                count: self.children_of(place).len() as u8,
            },
            ChunkEvent::Child(place) => {
                let child = self.recording.children[place as usize].1;
                let rule = &setup.tables[side].rules[usize::from(child.rule)];
                Event::Child {
                    jump: rule.jump,
                    position: unpack(setup.symmetries.least(node.pegs ^ rule.packed.holes)),
                    g: child.g,
                    h: child.h,
                    continued: child.g == node.g,
                    fate: child.fate,
                }
            }
        }
    }

    fn frame(&self, offset: usize) -> Frame {
        let (place, event) = self.events[offset];
        let (node, meeting) = self.recording.nodes[place as usize];
        let children = self.children_of(place);
        let decided = match event {
            ChunkEvent::Child(child) => child as usize + 1 - children.start,
            _ => 0,
        };
        let children = self.recording.children[children].iter().map(|c| c.1);
        let meeting = meeting.filter(|_| !matches!(event, ChunkEvent::Expand));

        let mut progress = self.before.progress().clone();
        progress
            .layer_mut()
            .tally
            .fates
            .settle(self.earlier.node_count());
        let (tally, cheapest) = self.tally(offset);
        progress.count(&tally);
        let improvement = cheapest.filter(|meeting| Bound(meeting.join().cost) < progress.best);
        let best = match improvement {
            Some(meeting) => {
                progress.improve(meeting.join().cost);
                Some(self.before.solution_through(meeting))
            }
            None => self.before.status.solution.clone(),
        };
        Frame {
            step: self.before.status.steps + offset as u64,
            event: self.event(offset),
            node: Some(explain::node_view(&self.before, node, children, decided)),
            waiting: None,
            proves_more: false,
            joined: meeting.map(|meeting| self.before.solution_through(meeting)),
            best,
            progress,
        }
    }

    fn sample(&self, side: Side, pegs: u8, most: usize) -> Vec<SampleNode> {
        explain::sample(&self.before, side, pegs, most)
    }

    fn stored_count(&self, side: Side) -> u64 {
        self.before.stored_count(side)
    }

    fn stored(&self, side: Side, first: u64) -> StoredNodes<'_> {
        self.before.stored(side, first, Some(&self.frontier))
    }

    /// Passes on the merged children, so that opening the next chunk has to merge in only one more sorted
    /// list.
    fn open_cache(&self) -> Option<OpenCache> {
        Some(Box::new(self.earlier.clone()))
    }
}
