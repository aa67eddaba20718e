//! Holds both sides' layers, and builds each layer from the one before, a chunk at a time.

use std::sync::Arc;

use lastpeg_kernel::{
    Expanded, Expansion, Front, FrontierBits, Layer, Meeting, PatternTable, Setup, merge_lists,
};
use lastpeg_puzzle::Problem;
use lastpeg_theory::{PerSide, Side};

use super::tasks::BackgroundTasks;
use crate::limits::{Ending, Limits};
use crate::{
    Bound, Event, LayerRecord, Marks, Options, Outcome, Progress, SearchStatus, Solution, Switch,
    Tally, path,
};

/// The part of the other side that a layer's nodes are matched against to find meetings.
#[derive(Clone, Copy, PartialEq)]
pub enum Opposite {
    /// Each node is looked up in the other side's stored frontier as it is expanded.
    Frontier,
    /// Nothing is looked up during expansion. The driver compares the two newest layers once they have the
    /// same peg count.
    NewestLayer,
}

/// The state of a layered search. Cloning it is cheap, because a clone shares the layers.
#[derive(Clone)]
pub struct Engine {
    pub setup: Arc<Setup>,
    pub options: Options,
    pub limits: Arc<Limits>,
    pub status: SearchStatus,
    pub side: Side,
    pub fronts: PerSide<Front>,
    /// The forward side's pattern database, if the driver has built one.
    pub patterns: Option<Arc<PatternTable>>,
    /// The bytes taken by that database and by the smaller ones built before it.
    pub pattern_bytes: u64,
    /// The width of the last beam search, or 0 if there has been none.
    pub beam_width: u32,
    pub(super) tasks: BackgroundTasks,
    /// Set while a layer has chunks left to expand.
    expanding: Option<Opposite>,
    /// The sorted children of each chunk expanded so far in the running layer.
    pub(super) sorted_lists: Vec<Arc<Layer>>,
    /// For each of those chunks, a bit for each node that had a child cut.
    pub(super) frontier: Vec<Arc<FrontierBits>>,
    pub(super) peak_bytes: u64,
}

impl Engine {
    pub(super) fn new(problem: Problem, options: Options) -> Engine {
        let knowledge = options.knowledge(problem);
        let setup = Setup::new(&knowledge);
        Engine {
            fronts: PerSide::new(|side| Front::unstarted(&setup, side)),
            setup: Arc::new(setup),
            options,
            limits: Arc::new(Limits::new(&knowledge, options)),
            status: SearchStatus::default(),
            side: Side::Forward,
            patterns: None,
            pattern_bytes: 0,
            beam_width: 0,
            tasks: BackgroundTasks::default(),
            expanding: None,
            sorted_lists: Vec::new(),
            frontier: Vec::new(),
            peak_bytes: 0,
        }
    }

    /// Returns the totals so far. Until the running layer ends, they count its duplicate children as kept.
    pub fn progress(&self) -> &Progress {
        &self.status.progress
    }

    pub fn progress_mut(&mut self) -> &mut Progress {
        &mut self.status.progress
    }

    /// Schedules the running side's newest layer for expansion. All its chunks are expanded before the
    /// driver runs again.
    pub fn begin_layer(&mut self, opposite: Opposite) -> Event {
        self.expanding = Some(opposite);
        let LayerRecord {
            side, pegs, nodes, ..
        } = self.record_layer(self.side);
        Event::Layer { side, pegs, nodes }
    }

    pub fn record_layer(&mut self, side: Side) -> LayerRecord {
        let layer = self.fronts[side].newest();
        let record = LayerRecord {
            side,
            pegs: layer
                .entry(0)
                .map_or(0, |entry| entry.pegs().count_ones() as u8),
            nodes: layer.node_count(),
            tally: Tally::default(),
        };
        self.progress_mut().iteration_mut().layers.push(record);
        record
    }

    /// Returns the layer that is being expanded and the index of its next chunk, or `None` between layers.
    pub(super) fn next_chunk(&self) -> Option<(Expansion<'_>, usize)> {
        let (setup, side, other) = (&*self.setup, self.side, &self.fronts[self.side.other()]);
        let expansion = Expansion {
            setup,
            side,
            front: &self.fronts[side],
            opposite: (self.expanding? == Opposite::Frontier).then_some(other),
            cutoff: self.progress().cutoffs[side].unwrap_or(Bound::INFINITE),
            patterns: self.patterns(side),
            most_nodes: self.nodes_left(),
            floor: match self.options.has(Switch::Propagation) {
                true => setup.lane_families.floor_to_reach(other.highest),
                false => setup.root_floors[side],
            },
        };
        Some((expansion, self.sorted_lists.len()))
    }

    pub(super) fn nodes_left(&self) -> u64 {
        self.options
            .nodes
            .map_or(u64::MAX, |most| most - self.progress().expanded)
    }

    pub(super) fn patterns(&self, side: Side) -> Option<&PatternTable> {
        self.patterns.as_deref().filter(|_| side == Side::Forward)
    }

    /// Records an expanded chunk and its sorted children. Returns the marks that its steps may have, and
    /// the reason to stop if a limit has been reached.
    pub(super) fn take_chunk(
        &mut self,
        chunk: &Expanded,
        sorted: Layer,
    ) -> (Marks, Option<Ending>) {
        let tally = chunk.tally;
        self.progress_mut().count(&tally);
        self.status.steps += 2 * tally.expanded + tally.meetings + tally.fates.generated();
        let improved = chunk
            .cheapest
            .is_some_and(|meeting| self.take_if_best(meeting));
        let front = &mut self.fronts[self.side];
        front.highest = front.highest.max(chunk.highest);
        self.sorted_lists.push(Arc::new(sorted));
        self.frontier.push(Arc::new(chunk.frontier));

        let (bytes, progress) = (self.bytes(), self.progress());
        let ending = self.limits.reached(bytes, progress.expanded, progress.best);
        let ending = ending.or(chunk.is_cut_short.then_some(Ending::OutOfNodes));
        self.peak_bytes = self.peak_bytes.max(bytes);
        let was_last = self
            .next_chunk()
            .is_some_and(|(layer, next)| next == layer.chunks());
        self.expanding.take_if(|_| was_last || ending.is_some());
        (Marks::possible_in(&tally, improved), ending)
    }

    /// Stores the solution through a meeting if it is the best so far, and returns whether it was. The path
    /// is recovered now, because the next iteration may drop the layers that it runs through.
    pub fn take_if_best(&mut self, meeting: Meeting) -> bool {
        let improves = Bound(meeting.join().cost) < self.progress().best;
        if improves {
            self.take_solution(self.solution_through(meeting));
        }
        improves
    }

    /// Stores a solution, which must be the best so far, and returns its cost.
    pub(super) fn take_solution(&mut self, solution: Solution) -> u8 {
        let cost = solution.moves().len() as u8;
        self.progress_mut().improve(cost);
        self.status.solution = Some(solution);
        cost
    }

    pub(super) fn solution_through(&self, meeting: Meeting) -> Solution {
        let setup = &*self.setup;
        let find = |side, pegs| path::reached(setup, &self.fronts[side], side, pegs);
        path::through(
            setup.problem,
            setup.packing.unpack(meeting.0.forward.pegs),
            &find,
        )
    }

    pub(super) fn note_peak(&mut self, bytes: u64) {
        self.peak_bytes = self.peak_bytes.max(bytes);
        self.status.progress.iteration_mut().peak_bytes = self.peak_bytes;
    }

    /// Merges the running layer's children into the side's newest layer, and returns its size.
    pub fn finish_layer(&mut self) -> u64 {
        let layer = self.merge_children();
        self.frontier.clear();
        self.fronts[self.side].layers.push(layer);
        self.fronts[self.side].newest().node_count()
    }

    fn merge_children(&mut self) -> Arc<Layer> {
        let layer = merge_lists(std::mem::take(&mut self.sorted_lists), &self.setup.pool);
        let progress = &mut self.status.progress;
        progress.layer_mut().tally.fates.settle(layer.node_count());
        progress.iteration_mut().peak_bytes = self.peak_bytes;
        layer
    }

    /// Drops the running layer's children, to free enough memory to report the outcome.
    pub(super) fn abandon_layer(&mut self) {
        self.expanding = None;
        self.sorted_lists.clear();
        self.frontier.clear();
        if !self.progress().iterations.is_empty() {
            self.status.progress.iteration_mut().peak_bytes = self.peak_bytes;
        }
    }

    pub(super) fn end(&mut self, ending: Ending) -> Outcome {
        let cutoff = self.progress().remaining_bound();
        let outcome = self
            .limits
            .outcome(ending, self.status.solution.clone(), cutoff);
        if !self.sorted_lists.is_empty() {
            self.merge_children();
        }
        self.status.outcome.insert(outcome).clone()
    }

    /// Returns the bytes that count against the budget. The sorted lists count twice, because a snapshot
    /// that shares them keeps them allocated while they are merged.
    pub fn bytes(&self) -> u64 {
        let fronts = self.fronts.forward.bytes() + self.fronts.backward.bytes();
        fronts + 2 * self.sorted_list_bytes() + self.pattern_bytes
    }

    pub(super) fn sorted_list_bytes(&self) -> u64 {
        self.sorted_lists.iter().map(|list| list.bytes()).sum()
    }
}
