//! Within an iteration: building each layer from the last, and joining the sides where they meet.

use std::sync::Arc;

use super::{Phase, Search, Stride};
use crate::search::expand::{Harvest, Meeting};
use crate::search::layer::Layer;
use crate::search::merge::merge_runs;
use crate::search::{Bound, Event, LayerRecord, Switch, Tally, Variant, path};
use crate::theory::{PerSide, Side};

impl Search {
    pub(super) fn begin_layer(&mut self) -> (Event, Phase) {
        let LayerRecord {
            side, pegs, nodes, ..
        } = self.record_layer(self.side);
        (Event::Layer { side, pegs, nodes }, Phase::Block)
    }

    fn record_layer(&mut self, side: Side) -> LayerRecord {
        let layer = self.fronts[side].newest();
        let record = LayerRecord {
            side,
            pegs: layer
                .entry(0)
                .map_or(0, |entry| entry.pegs().count_ones() as u8),
            nodes: layer.node_count(),
            tally: Tally::default(),
        };
        self.progress.iteration_mut().layers.push(record);
        record
    }

    pub(super) fn absorb(&mut self, run: Layer, harvest: &Harvest) -> Stride {
        let tally = harvest.tally;
        self.progress.count(&tally);
        self.steps += 2 * tally.expanded + tally.meetings + tally.fates.generated();
        let improved = harvest.cheapest.is_some_and(|meeting| self.join(meeting));
        let front = &mut self.fronts[self.side];
        front.most = front.most.max(harvest.most);
        self.runs.push(Arc::new(run));
        self.edges.push(Arc::new(harvest.edge));

        let bytes = self.bytes();
        self.peak_bytes = self.peak_bytes.max(bytes);
        if bytes > self.setup.options.memory {
            self.phase = Phase::GiveUp { early: false };
        } else if self.is_refuted() {
            self.phase = Phase::Refuted;
        } else if self
            .next_block()
            .is_some_and(|(layer, next)| next == layer.blocks())
        {
            self.phase = Phase::LayerEnd;
        }
        Stride::Block { tally, improved }
    }

    /// A long run with no solution yet gives the hint search a share of its work. A run that prunes
    /// by no pagoda is there to show what that costs, so it does not.
    fn is_refuted(&self) -> bool {
        const LONG_RUN: u64 = 10_000;
        const NODES_PER_POSITION: u64 = 4;
        let expanded = self.progress.expanded;
        let share = usize::try_from(expanded / NODES_PER_POSITION).unwrap_or(usize::MAX);
        expanded >= LONG_RUN
            && self.solution.is_none()
            && self.setup.options.has(Switch::Pagodas)
            && self.setup.is_refuted_within(share)
    }

    /// Takes a meeting's solution if it is the best yet. Its layers may not be held for long.
    fn join(&mut self, meeting: Meeting) -> bool {
        let cost = meeting.join().cost;
        let improves = Bound(cost) < self.progress.best;
        if improves {
            self.progress.improve(cost);
            self.solution = Some(path::solution(&self.setup, &self.fronts, meeting));
        }
        improves
    }

    /// Merges the running layer's children, and brings the ledger up to date.
    pub(super) fn gather(&mut self) -> Arc<Layer> {
        let layer = merge_runs(std::mem::take(&mut self.runs), &self.setup.pool);
        self.progress
            .layer_mut()
            .tally
            .fates
            .settle(layer.node_count());
        self.progress.iteration_mut().peak_bytes = self.peak_bytes;
        layer
    }

    pub(super) fn end_layer(&mut self) -> (Event, Phase) {
        let layer = self.gather();
        let next = layer.node_count();
        let edges = self.edges.drain(..).map(|edge| *edge).collect();
        let tuned = self.variant() == Variant::Tuned;
        let front = &mut self.fronts[self.side];
        front.layers.push(layer);
        let proved = self.progress.may_stop();
        let phase = if tuned {
            // Every path within the cutoff crosses the newest layer, so it serves as the frontier.
            front.most = self.setup.tables[self.side].most_stock(front.newest());
            self.progress.frontier[self.side] = next;
            self.after_tuned_layer()
        } else {
            front.edges.push(edges);
            match next {
                _ if proved => Phase::Finish,
                0 => Phase::IterationEnd,
                _ => Phase::Layer,
            }
        };
        (Event::LayerEnd { next, proved }, phase)
    }

    pub(super) fn after_tuned_layer(&self) -> Phase {
        let PerSide { forward, backward } = &self.fronts;
        if forward.newest().node_count() == 0 || backward.newest().node_count() == 0 {
            Phase::IterationEnd
        } else if forward.depth() + backward.depth() == self.setup.jumps() {
            Phase::Compare
        } else {
            Phase::Choose
        }
    }

    pub(super) fn compare_layers(&mut self) -> (Event, Phase) {
        let (mut common, mut cheapest) = (0, None);
        let PerSide { forward, backward } = PerSide::new(|side| self.fronts[side].newest());
        let mut find = backward.scanner(0);
        for node in forward.nodes(0..usize::MAX) {
            if let Some(backward) = find(node.pegs) {
                let forward = self.setup.mirror.completed(node);
                cheapest = Some(Meeting(PerSide { forward, backward }).or_cheaper(cheapest));
                common += 1;
            }
        }
        drop(find);
        let pegs = Side::BOTH.map(|side| self.record_layer(side))[0].pegs;
        self.progress.layer_mut().tally.meetings = common;
        let sizes = self.progress.frontier;
        let phase = cheapest.map_or(Phase::IterationEnd, Phase::Meet);
        (
            Event::Compare {
                pegs,
                sizes,
                common,
            },
            phase,
        )
    }

    pub(super) fn meet_in_the_middle(&mut self, meeting: Meeting) -> (Event, Phase) {
        let event = Event::Meet {
            position: self.setup.packing.unpack(meeting.0.forward.pegs),
            join: meeting.join(),
            improved: self.join(meeting),
        };
        (event, Phase::IterationEnd)
    }
}
