//! Runs a layered search a batch at a time, alternating between its driver and its engine, and checks that
//! the system has the memory for each batch.

use std::sync::Arc;

use lastpeg_kernel::{CHUNK, Expanded, Expansion, Layer, Meeting, cores, sorted_list};
use lastpeg_puzzle::Problem;
use lastpeg_theory::Side;

use super::chunk_steps::ChunkSteps;
use super::{BackgroundTask, Engine, explain};
use crate::limits::Ending;
use crate::{
    Algorithm, CodeLine, Event, Frame, Marks, MemoryUse, OpenCache, Options, SampleNode,
    SearchStatus, Solution, Steps, StoredNodes, Switch, TaskProgress,
};

/// An upper bound on the bytes for one chunk's children and their sorted list.
const CHUNK_SCRATCH: u64 = 2 << 20;
/// The bytes reserved for small needs, such as a merge's partly filled pages and a solution's path.
const SCRATCH: u64 = 2 << 20;
/// The bytes reserved for recording a chunk's events in full.
const OPEN_CHUNK_SCRATCH: u64 = 4 << 20;

/// An algorithm's outer loops, written as a state machine. A value is the line of pseudocode that runs
/// next.
pub trait Driver: Copy + Send + 'static {
    /// The first line to run after the position-class test.
    const FIRST: Self;

    fn listing(options: Options) -> Vec<CodeLine>;

    /// Runs this line. Returns its event, and the next line unless the search is over.
    fn run(self, engine: &mut Engine) -> (Event, Option<Self>);

    /// Returns the background task that this line runs, if it runs one.
    fn task(self) -> Option<BackgroundTask> {
        None
    }

    /// The meeting that this line reports, if it reports one.
    fn meeting(self) -> Option<Meeting> {
        None
    }
}

#[derive(Clone, Copy)]
enum Phase<D> {
    Begin,
    Class,
    Driven(D),
    Finish(Ending),
}

/// Adapts a [`Driver`] and its [`Engine`] to the [`Algorithm`] trait.
#[derive(Clone)]
pub struct Layered<D> {
    engine: Engine,
    /// The phase that runs once the engine has no chunk left to expand.
    next: Phase<D>,
}

impl<D: Driver> Layered<D> {
    pub fn new(problem: Problem, options: Options) -> Self {
        Layered {
            engine: Engine::new(problem, options),
            next: Phase::Begin,
        }
    }

    fn next_event(&mut self) -> Event {
        let (first, done) = (Phase::Driven(D::FIRST), Phase::Finish(Ending::Done));
        let refuted_by = self.engine.limits.refuted_by;
        let (event, next) = match self.next {
            Phase::Begin if self.engine.options.has(Switch::PositionClass) => {
                (Event::Begin {}, Phase::Class)
            }
            Phase::Begin => (Event::Begin {}, first),
            Phase::Class => (
                Event::Class { refuted_by },
                refuted_by.map_or(first, |_| done),
            ),
            Phase::Driven(line) => {
                let (event, next) = line.run(&mut self.engine);
                (event, next.map_or(done, Phase::Driven))
            }
            Phase::Finish(ending) => {
                let outcome = self.engine.end(ending);
                (Event::Finish { outcome }, done)
            }
        };
        self.next = next;
        self.engine.status.steps += 1;
        event
    }

    fn take_chunk(&mut self, (chunk, sorted): (Expanded, Layer)) -> Marks {
        let (marks, ending) = self.engine.take_chunk(&chunk, sorted);
        self.next = ending.map_or(self.next, Phase::Finish);
        marks
    }

    fn line(&self) -> Option<D> {
        match self.next {
            Phase::Driven(line) => Some(line),
            _ => None,
        }
    }

    fn task(&self) -> Option<BackgroundTask> {
        self.line()?.task()
    }

    /// Returns whether the system can supply `pages` bytes of pages for layers, plus the scratch memory
    /// that the next batch needs.
    fn finds_room(&self, pages: u64, scratch_for_chunks: u64) -> bool {
        let scratch = match self.task() {
            _ if self.engine.next_chunk().is_some() => scratch_for_chunks,
            Some(task) if self.engine.tasks.has_begun(task) => 0,
            Some(task) => task.bytes(&self.engine.setup),
            None if self.engine.sorted_lists.is_empty() => return true,
            None => 0,
        };
        self.engine.setup.pool.reserve(pages, SCRATCH + scratch)
    }
}

fn expand_and_sort(layer: &Expansion, chunk: usize) -> (Expanded, Layer) {
    let mut expanded = layer.chunk(chunk, None);
    let children = std::mem::take(&mut expanded.children);
    (expanded, sorted_list(children, &layer.setup.pool))
}

impl<D: Driver> Algorithm for Layered<D> {
    fn listing(options: Options) -> Vec<CodeLine> {
        D::listing(options)
    }

    fn status(&self) -> &SearchStatus {
        &self.engine.status
    }

    fn batch(&mut self) -> Marks {
        match self.engine.next_chunk() {
            Some((layer, chunk)) => self.take_chunk(expand_and_sort(&layer, chunk)),
            None => Marks::of(&self.next_event()),
        }
    }

    /// Expands a group of chunks in parallel. Their results are recorded in order, so the run does not
    /// depend on the number of cores.
    fn advance(&mut self) {
        // Limits are checked only as each chunk is recorded, so the group shrinks as a limit gets close.
        let left = self
            .engine
            .options
            .memory
            .saturating_sub(self.engine.bytes());
        let within_nodes = (self.engine.nodes_left() / CHUNK as u64).max(1);
        let most = (left / CHUNK_SCRATCH + 1).min(within_nodes);
        let mut groups = [most.min(cores::group_size() as u64), 1].into_iter();
        let Some(group) = groups.find(|chunks| self.finds_room(0, chunks * CHUNK_SCRATCH)) else {
            return self.abort_out_of_memory();
        };
        let Some((layer, first)) = self.engine.next_chunk() else {
            return drop(self.work_on_task().then(|| self.next_event()));
        };
        let chunks = first..layer.chunks().min(first + group as usize);
        for chunk in cores::map(chunks, |chunk| expand_and_sort(&layer, chunk)) {
            if self.engine.next_chunk().is_some() {
                self.take_chunk(chunk);
            }
        }
    }

    fn snapshot(&self) -> Box<dyn Algorithm> {
        Box::new(self.clone())
    }

    fn open(&self, open_cache: Option<OpenCache>) -> Box<dyn Steps> {
        if self.engine.next_chunk().is_some() {
            let merged = open_cache.and_then(|open_cache| open_cache.downcast::<Arc<Layer>>().ok());
            return Box::new(ChunkSteps::new(
                self.engine.clone(),
                merged.map(|merged| *merged),
            ));
        }
        let meeting = self.line().and_then(D::meeting);
        let mut after = self.clone();
        Box::new(OneStep {
            joined: meeting.map(|meeting| self.engine.solution_through(meeting)),
            event: after.next_event(),
            after: after.engine,
        })
    }

    fn memory_use(&self) -> MemoryUse {
        let engine = &self.engine;
        MemoryUse {
            held: engine.bytes(),
            shared: engine.setup.pool.bytes_in_use(),
            own: (8 << 10) + 2 * size_of_val(&engine.sorted_lists[..]) as u64,
            copied: 0,
            working: engine.sorted_list_bytes() + engine.tasks.table_bytes(),
            is_quickly_rebuilt: !engine.sorted_lists.is_empty(),
        }
    }

    /// A snapshot keeps the sorted lists allocated, so merging them needs as many pages again.
    fn finds_room_to_open(&self) -> bool {
        self.finds_room(self.engine.sorted_list_bytes(), OPEN_CHUNK_SCRATCH)
    }

    fn abort_out_of_memory(&mut self) {
        self.engine.abandon_layer();
        if !matches!(self.next, Phase::Finish(Ending::Lost)) {
            self.next = Phase::Finish(Ending::Refused);
        }
    }

    fn has_task_next(&self) -> bool {
        self.task().is_some()
    }

    fn work_on_task(&self) -> bool {
        self.task()
            .is_none_or(|task| self.engine.work_on(task).is_some())
    }

    fn task_progress(&self) -> Option<TaskProgress> {
        self.engine.tasks.task_progress()
    }
}

/// A batch that is a single event, from outside the expansion of a layer.
struct OneStep {
    event: Event,
    joined: Option<Solution>,
    after: Engine,
}

impl Steps for OneStep {
    fn event(&self, _: usize) -> Event {
        self.event.clone()
    }

    fn frame(&self, _: usize) -> Frame {
        Frame {
            step: self.after.status.steps - 1,
            event: self.event.clone(),
            node: None,
            waiting: None,
            proves_more: false,
            joined: self.joined.clone(),
            best: self.after.status.solution.clone(),
            progress: self.after.progress().clone(),
        }
    }

    fn sample(&self, side: Side, pegs: u8, most: usize) -> Vec<SampleNode> {
        explain::sample(&self.after, side, pegs, most)
    }

    fn stored_count(&self, side: Side) -> u64 {
        self.after.stored_count(side)
    }

    fn stored(&self, side: Side, first: u64) -> StoredNodes<'_> {
        self.after.stored(side, first, None)
    }
}
