//! Runs a [`NodeSearch`] a batch at a time, within its limits.

use std::sync::Arc;

use lastpeg_kernel::system_has;
use lastpeg_puzzle::Problem;

use super::batch_steps::BatchSteps;
use super::step::StepKind;
use super::{Log, OpenNodes, StateSpace};
use crate::limits::{Ending, Limits};
use crate::{
    Algorithm, Bound, CodeLine, Event, Marks, MemoryUse, OpenCache, Options, SearchStatus, Steps,
    Switch,
};

const TURNS_PER_BATCH: usize = 512;
/// An upper bound on the bytes that one batch can add, with its steps recorded in full.
const BATCH_SCRATCH: u64 = 4 << 20;
const BYTES_PER_NODE_MET: u64 = 20;

/// An algorithm that takes one node at a time.
pub trait NodeSearch: Clone + Default + Send + 'static {
    fn listing(options: Options) -> Vec<CodeLine>;

    /// Runs the lines of pseudocode between the position-class test and the main loop.
    fn begin(&mut self, space: &StateSpace, log: &mut Log);

    /// Runs one pass of the main loop, and returns how the search ended if it did.
    fn turn(&mut self, space: &StateSpace, log: &mut Log) -> Option<Ending>;

    fn open_nodes(&self) -> &impl OpenNodes;
}

/// Adapts a [`NodeSearch`] to the [`Algorithm`] trait.
#[derive(Clone)]
pub struct NodeByNode<E> {
    search: E,
    log: Log,
    limits: Arc<Limits>,
    is_refused: bool,
}

impl<E: NodeSearch> NodeByNode<E> {
    pub fn new(problem: Problem, options: Options) -> Self {
        let knowledge = options.knowledge(problem);
        NodeByNode {
            search: E::default(),
            log: Log::new(StateSpace::new(&knowledge, options)),
            limits: Arc::new(Limits::new(&knowledge, options)),
            is_refused: false,
        }
    }

    fn report(&mut self, event: Event) {
        self.log
            .note(StepKind::Plain(event), self.search.open_nodes());
    }

    fn begin(&mut self, space: &StateSpace) -> Option<Ending> {
        self.report(Event::Begin {});
        let refuted_by = self.limits.refuted_by;
        if space.options.has(Switch::PositionClass) {
            self.report(Event::Class { refuted_by });
        }
        if refuted_by.is_none() {
            self.search.begin(space, &mut self.log);
        }
        refuted_by.map(|_| Ending::Done)
    }

    /// Returns the limit that has been reached, if any. When no node is waiting, limits are ignored, so
    /// that the search can finish its iteration or its proof.
    fn limit_reached(&self, options: Options) -> Option<Ending> {
        let (open_nodes, expanded) = (self.search.open_nodes(), self.log.status.progress.expanded);
        let out_of_nodes = (options.nodes == Some(expanded)).then_some(Ending::OutOfNodes);
        let reached = || {
            self.limits
                .reached(open_nodes.bytes(), expanded, Bound::INFINITE)
                .or(out_of_nodes)
        };
        (open_nodes.count() > 0).then(reached)?
    }

    fn work(&mut self) -> Option<Ending> {
        let space = self.log.space.clone();
        if self.is_refused {
            return Some(Ending::Refused);
        }
        if self.log.status.steps == 0 {
            return self.begin(&space);
        }
        (0..TURNS_PER_BATCH).find_map(|_| {
            self.limit_reached(space.options)
                .or_else(|| self.search.turn(&space, &mut self.log))
        })
    }
}

impl<E: NodeSearch> Algorithm for NodeByNode<E> {
    fn listing(options: Options) -> Vec<CodeLine> {
        E::listing(options)
    }

    fn status(&self) -> &SearchStatus {
        &self.log.status
    }

    fn batch(&mut self) -> Marks {
        if let Some(ending) = self.work() {
            if ending == Ending::Done {
                self.log.proves(None);
            }
            let lower_bound = self.log.status.progress.remaining_bound();
            let outcome = self
                .limits
                .outcome(ending, self.log.solution.clone(), lower_bound);
            self.log.status.outcome = Some(outcome.clone());
            self.report(Event::Finish { outcome });
        }
        std::mem::take(&mut self.log.marks)
    }

    fn advance(&mut self) {
        self.is_refused |= !system_has(BATCH_SCRATCH);
        self.batch();
    }

    fn snapshot(&self) -> Box<dyn Algorithm> {
        Box::new(self.clone())
    }

    fn open(&self, _: Option<OpenCache>) -> Box<dyn Steps> {
        let mut after = self.clone();
        after.log.kept = Some(Vec::new());
        after.batch();
        let Log { space, kept, .. } = after.log;
        Box::new(BatchSteps {
            space,
            before: self.log.status.clone(),
            steps: kept.unwrap_or_default(),
        })
    }

    fn memory_use(&self) -> MemoryUse {
        let held = self.search.open_nodes().bytes();
        let copied = held + self.log.met.len() as u64 * BYTES_PER_NODE_MET;
        MemoryUse {
            held,
            shared: 0,
            copied,
            own: 8 << 10,
            working: 2 * copied,
            is_quickly_rebuilt: false,
        }
    }

    fn finds_room_to_open(&self) -> bool {
        system_has(self.memory_use().working + BATCH_SCRATCH)
    }

    fn abort_out_of_memory(&mut self) {
        self.is_refused = true;
    }
}
