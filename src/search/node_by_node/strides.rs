//! Runs an explorer a stride at a time, within its limits.

use std::sync::Arc;

use super::step::Deed;
use super::stride_steps::StrideSteps;
use super::{Agenda, Log, Space};
use crate::kernel::system_has;
use crate::puzzle::Problem;
use crate::search::limits::{Ending, Limits};
use crate::search::{
    Algorithm, Bound, Carry, CodeLine, Event, Footprint, Marks, Options, Standing, Steps, Switch,
};

const TURNS_PER_STRIDE: usize = 512;
/// More than a stride can add, with its steps in full.
const STRIDE_SCRATCH: u64 = 4 << 20;
const BYTES_PER_NODE_MET: u64 = 20;

/// An algorithm that takes one node at a time.
pub trait Explorer: Clone + Default + Send + 'static {
    fn listing(options: Options) -> Vec<CodeLine>;

    /// The lines between the test of position class and the main loop.
    fn begin(&mut self, space: &Space, log: &mut Log);

    /// One turn of the main loop. Gives how the search has ended, if it has.
    fn turn(&mut self, space: &Space, log: &mut Log) -> Option<Ending>;

    fn agenda(&self) -> &impl Agenda;
}

#[derive(Clone)]
pub struct NodeByNode<E> {
    explorer: E,
    log: Log,
    limits: Arc<Limits>,
    is_refused: bool,
}

impl<E: Explorer> NodeByNode<E> {
    pub fn new(problem: Problem, options: Options) -> Self {
        let knowledge = options.knowledge(problem);
        NodeByNode {
            explorer: E::default(),
            log: Log::new(Space::new(&knowledge, options)),
            limits: Arc::new(Limits::new(&knowledge, options)),
            is_refused: false,
        }
    }

    fn report(&mut self, event: Event) {
        self.log.note(Deed::Plain(event), self.explorer.agenda());
    }

    fn begin(&mut self, space: &Space) -> Option<Ending> {
        self.report(Event::Begin {});
        let refuted_by = self.limits.refuted_by;
        if space.options.has(Switch::PositionClass) {
            self.report(Event::Class { refuted_by });
        }
        if refuted_by.is_none() {
            self.explorer.begin(space, &mut self.log);
        }
        refuted_by.map(|_| Ending::Done)
    }

    /// A search with no node to take is left to come to its own end.
    fn limit_reached(&self, options: Options) -> Option<Ending> {
        let (agenda, expanded) = (self.explorer.agenda(), self.log.standing.progress.expanded);
        let out_of_nodes = (options.nodes == Some(expanded)).then_some(Ending::OutOfNodes);
        let reached = || {
            self.limits
                .reached(agenda.bytes(), expanded, Bound::INFINITE)
                .or(out_of_nodes)
        };
        (agenda.count() > 0).then(reached)?
    }

    fn work(&mut self) -> Option<Ending> {
        let space = self.log.space.clone();
        if self.is_refused {
            return Some(Ending::Refused);
        }
        if self.log.standing.steps == 0 {
            return self.begin(&space);
        }
        (0..TURNS_PER_STRIDE).find_map(|_| {
            self.limit_reached(space.options)
                .or_else(|| self.explorer.turn(&space, &mut self.log))
        })
    }
}

impl<E: Explorer> Algorithm for NodeByNode<E> {
    fn listing(options: Options) -> Vec<CodeLine> {
        E::listing(options)
    }

    fn standing(&self) -> &Standing {
        &self.log.standing
    }

    fn stride(&mut self) -> Marks {
        if let Some(ending) = self.work() {
            if ending == Ending::Done {
                self.log.proves(None);
            }
            let floor = self.log.standing.progress.floor();
            let outcome = self
                .limits
                .outcome(ending, self.log.solution.clone(), floor);
            self.log.standing.outcome = Some(outcome.clone());
            self.report(Event::Finish { outcome });
        }
        std::mem::take(&mut self.log.marks)
    }

    fn advance(&mut self) {
        self.is_refused |= !system_has(STRIDE_SCRATCH);
        self.stride();
    }

    fn snapshot(&self) -> Box<dyn Algorithm> {
        Box::new(self.clone())
    }

    fn open(&self, _: Option<Carry>) -> Box<dyn Steps> {
        let mut after = self.clone();
        after.log.kept = Some(Vec::new());
        after.stride();
        let Log { space, kept, .. } = after.log;
        Box::new(StrideSteps {
            space,
            before: self.log.standing.clone(),
            steps: kept.unwrap_or_default(),
        })
    }

    fn footprint(&self) -> Footprint {
        let held = self.explorer.agenda().bytes();
        let copied = held + self.log.met.len() as u64 * BYTES_PER_NODE_MET;
        Footprint {
            held,
            shared: 0,
            copied,
            own: 8 << 10,
            working: 2 * copied,
            is_quickly_rebuilt: false,
        }
    }

    fn finds_room_to_open(&self) -> bool {
        system_has(self.footprint().working + STRIDE_SCRATCH)
    }

    fn run_out(&mut self) {
        self.is_refused = true;
    }
}
