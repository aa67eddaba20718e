//! Hears each step of a search. It always counts them, and keeps them only while a batch is opened.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::step::{Step, StepKind};
use super::{Node, OpenNodes, Seen, StateSpace};
use crate::kernel::{Entry, Successor};
use crate::search::{
    Bound, Cost, Event, Fate, Marks, NodeStorage, Options, SearchStatus, Solution,
};
use crate::theory::PerSide;

/// How many of the waiting nodes a step shows.
const MOST_SHOWN: usize = 8;

#[derive(Clone)]
pub struct Log {
    pub(super) space: Arc<StateSpace>,
    pub(super) status: SearchStatus,
    pub(super) solution: Option<Solution>,
    pub(super) marks: Marks,
    /// Each step, with the first of the nodes that were then waiting.
    pub(super) kept: Option<Vec<(Step, Vec<Node>)>>,
    /// For the trace alone: what a stack has expanded in this iteration, as far as it can be stepped.
    pub(super) met: FxHashSet<Entry>,
    lower_bound: Bound,
}

impl Log {
    pub(super) fn new(space: StateSpace) -> Log {
        Log {
            space: Arc::new(space),
            status: SearchStatus::default(),
            solution: None,
            marks: Marks::NONE,
            kept: None,
            met: FxHashSet::default(),
            lower_bound: Bound(0),
        }
    }

    pub(super) fn note(&mut self, kind: StepKind, open_nodes: &impl OpenNodes) {
        let step = Step {
            raises_bound: matches!(kind, StepKind::Take { .. })
                && self.status.progress.lower_bound < Some(self.lower_bound),
            kind,
            waiting: open_nodes.count(),
            bytes: open_nodes.bytes(),
            lower_bound: self.lower_bound,
        };
        step.add_to(&mut self.status.progress, self.status.steps);
        self.status.steps += 1;
        self.marks = self.marks.union(step.marks());
        if let Some(kept) = &mut self.kept {
            kept.push((step, open_nodes.waiting().take(MOST_SHOWN).collect()));
        }
    }

    /// A shortest solution has a node with at least this f. With none, there is no solution.
    pub fn proves(&mut self, f: Option<Cost>) {
        let bound = Bound::from(f.map(|f| self.space.options.weight().bound(f)));
        self.lower_bound = self.lower_bound.max(bound);
    }

    pub fn start(&mut self, start: Node, open_nodes: &impl OpenNodes) {
        self.note(StepKind::Start(start), open_nodes);
    }

    pub fn first_cutoff(&mut self, cutoff: Bound, open_nodes: &impl OpenNodes) {
        let cutoffs = PerSide {
            forward: Some(cutoff),
            backward: None,
        };
        self.note(StepKind::Plain(Event::Init { cutoffs }), open_nodes);
    }

    pub fn iteration(&mut self, start: Node, cutoff: Bound, open_nodes: &impl OpenNodes) {
        self.met.clear();
        self.note(StepKind::Iteration(start, cutoff), open_nodes);
    }

    pub fn take(&mut self, node: Node, open_nodes: &impl OpenNodes) {
        let is_watched = self.space.options.variant().node_storage() == NodeStorage::Stack
            && self.status.progress.expanded < Options::MOST_STEPPED;
        let met_before = is_watched && !self.met.insert(node.entry.key());
        self.note(StepKind::Take { node, met_before }, open_nodes);
    }

    pub fn goal(&mut self, path: &[Entry], open_nodes: &impl OpenNodes) {
        let solution = self.solution.insert(self.space.solution(path)).clone();
        self.note(StepKind::Goal(path[path.len() - 1], solution), open_nodes);
    }

    pub fn jumps(&mut self, count: usize, open_nodes: &impl OpenNodes) {
        self.note(StepKind::Jumps(count as u8), open_nodes);
    }

    pub fn child(
        &mut self,
        edge: Successor,
        fate: Fate,
        seen: Option<Seen>,
        open_nodes: &impl OpenNodes,
    ) {
        let (f, seen) = (
            self.space.options.weight().f(edge.entry.g(), edge.h),
            seen.map(|seen| seen.g),
        );
        self.note(
            StepKind::Child {
                edge,
                fate,
                f,
                seen,
            },
            open_nodes,
        );
    }

    pub fn iteration_end(&mut self, next: Bound, open_nodes: &impl OpenNodes) {
        self.note(StepKind::IterationEnd(next), open_nodes);
    }
}
