//! Receives each step of a search. It always counts the steps, and stores them only while a batch is being
//! opened.

use std::sync::Arc;

use lastpeg_kernel::{Entry, Successor};
use lastpeg_theory::PerSide;
use rustc_hash::FxHashSet;

use super::step::{Step, StepKind};
use super::{Node, OpenNodes, Seen, StateSpace};
use crate::{Bound, Cost, Event, Fate, Marks, NodeStorage, Options, SearchStatus, Solution};

/// How many of the waiting nodes a step shows.
const MOST_SHOWN: usize = 8;

/// The record of a node-by-node search. Each public method but `proves` reports one step.
#[derive(Clone)]
pub struct Log {
    pub(super) space: Arc<StateSpace>,
    pub(super) status: SearchStatus,
    pub(super) solution: Option<Solution>,
    pub(super) marks: Marks,
    /// While a batch is being opened, each step so far, with the first few nodes that were waiting after
    /// it.
    pub(super) kept: Option<Vec<(Step, Vec<Node>)>>,
    /// The nodes that a search with a stack has expanded in this iteration, up to
    /// [`Options::MOST_STEPPED`]. The trace uses them to mark nodes that are expanded again, and the search
    /// never reads them.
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

    /// Raises the lower bound, given that some node on a shortest solution has at least this `f`. `None`
    /// means that there is no solution.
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
