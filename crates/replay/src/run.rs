//! A run of a search that can be stepped forward and backward within a memory budget.

use std::ops::Range;

use lastpeg_puzzle::Problem;
use lastpeg_search::{
    Algorithm, Event, Frame, Line, Marks, OpenCache, Options, SampleNode, SearchStatus, Steps,
    TaskProgress,
};
use lastpeg_theory::Side;

use super::checkpoints::Checkpoints;
use super::{Arrival, Goto, Seek};

/// Checkpoints may take the memory budget divided by this, if the search itself leaves that much.
const CHECKPOINT_SHARE: u64 = 5;
/// The least room, in bytes, that checkpoints are allowed. Below this, partly empty memory pages outweigh
/// what the budget counts.
const LEAST_ROOM: u64 = 1 << 20;
/// An estimate of the memory that the open batch's steps take.
const OPEN_BATCH_BYTES: u64 = 3 << 20;

struct CountedBatch {
    first_step: u64,
    expanded_before: u64,
    /// The marks that its steps may have.
    marks: Marks,
}

/// A search whose steps can be visited in any order.
pub struct Run {
    /// The status of the search after the last counted batch.
    head: SearchStatus,
    /// The bytes that the search held at the head.
    head_bytes: u64,
    /// The batch before which the system ran out of memory. A replay must end there too.
    ran_out_at: Option<usize>,
    batches: Vec<CountedBatch>,
    checkpoints: Checkpoints,
    /// The bytes that the search and its checkpoints may take together.
    budget: u64,
    /// The number of the open batch, and its steps.
    open: Option<(usize, Box<dyn Steps>)>,
    /// The number of the batch that was last opened, and the cached work that speeds up opening the next
    /// one.
    open_cache: Option<(usize, OpenCache)>,
}

impl Run {
    pub fn new(problem: Problem, options: Options) -> Run {
        Run::of(lastpeg_search::start(problem, options), options.memory)
    }

    pub fn of(search: Box<dyn Algorithm>, budget: u64) -> Run {
        Run {
            checkpoints: Checkpoints::new(search, budget),
            head: SearchStatus::default(),
            head_bytes: 0,
            ran_out_at: None,
            batches: Vec::new(),
            budget,
            open: None,
            open_cache: None,
        }
    }

    /// Returns the status of the search as far as it has been counted. Once that has an outcome, its step
    /// count is the run's total.
    pub fn head(&self) -> &SearchStatus {
        &self.head
    }

    /// Returns the progress of the background task that must finish before the next batch is counted, if
    /// any.
    pub fn task_progress(&self) -> Option<TaskProgress> {
        self.checkpoints
            .nearest(self.batches.len())
            .1
            .task_progress()
    }

    /// Works towards counting one more batch. Returns `false` if the run has already been counted to its
    /// end.
    pub fn count(&mut self) -> bool {
        let focus = self.open.as_ref().map_or(0, |(batch, _)| *batch);
        self.extend(focus)
    }

    /// Works towards `seek` for a few milliseconds, and returns `None` until it arrives. On arrival, the
    /// batch that holds the step is open.
    pub fn pursue(&mut self, seek: &mut Seek) -> Option<Arrival> {
        match *seek {
            Seek::Iteration(number) => {
                let place = number.max(1) as usize - 1;
                if let Some(iteration) = self.head.progress.iterations.get(place) {
                    *seek = Goto::Step(iteration.first_step).into();
                } else if !self.extend(self.batches.len()) {
                    *seek = Goto::END.into();
                }
            }
            Seek::Expansion(number) if number > self.head.progress.expanded => {
                if !self.extend(self.batches.len()) {
                    *seek = Goto::END.into();
                }
            }
            Seek::Expansion(number) => {
                let batch = self
                    .batches
                    .partition_point(|each| each.expanded_before < number)
                    - 1;
                let (steps, ahead) = (
                    self.steps_of(batch),
                    number - 1 - self.batches[batch].expanded_before,
                );
                let (open, expand) = (self.open(batch)?, Marks::lines(&[Line::Expand]));
                let is_expansion =
                    |step: &u64| open.marks((step - steps.start) as usize).overlaps(expand);
                let step = steps.clone().filter(is_expansion).nth(ahead as usize);
                *seek =
                    Goto::Step(step.expect("the batch was counted with these expansions")).into();
            }
            Seek::Scan {
                at,
                last,
                marks,
                otherwise,
            } => {
                let arrive = |step, found| Seek::Settle(Arrival { step, found });
                *seek = match self.scan(at, last, marks)? {
                    Scanned::Found(step) => arrive(step, true),
                    Scanned::Resume(at) => Seek::Scan {
                        at,
                        last,
                        marks,
                        otherwise,
                    },
                    Scanned::Nothing => arrive(otherwise, false),
                };
            }
            Seek::Settle(Arrival { step, found }) => {
                let clamped = self.clamp(step)?;
                self.open(self.batch_of(clamped))?;
                let found = found && clamped == step;
                return Some(Arrival {
                    step: clamped,
                    found,
                });
            }
        }
        None
    }

    /// Goes to a step, and blocks until it arrives.
    pub fn go(&mut self, goto: Goto) -> Arrival {
        let mut seek = goto.into();
        loop {
            if let Some(arrival) = self.pursue(&mut seek) {
                return arrival;
            }
        }
    }

    /// The event of a step, or `None` past the end.
    pub fn event(&mut self, step: u64) -> Option<Event> {
        let (steps, offset, found) = self.visit(step);
        found.then(|| steps.event(offset))
    }

    /// Returns the frame of a step, or of the last step if `step` is past the end.
    pub fn frame(&mut self, step: u64) -> Frame {
        let (steps, offset, _) = self.visit(step);
        steps.frame(offset)
    }

    /// Returns up to `most` nodes of the layer with `pegs` pegs, from the side's latest iteration as of
    /// `step`.
    pub fn sample(&mut self, step: u64, side: Side, pegs: u8, most: usize) -> Vec<SampleNode> {
        self.visit(step).0.sample(side, pegs, most)
    }

    /// Opens and returns the batch that holds `step`, or the last batch if `step` is past the end.
    pub fn batch_at(&mut self, step: u64) -> &dyn Steps {
        self.visit(step).0
    }

    /// Calls `read` with each event that has one of the marks, from step `from` to the end of its batch.
    /// Returns the first step after that batch.
    pub fn read_batch(&mut self, from: u64, marks: Marks, read: &mut dyn FnMut(u64, Event)) -> u64 {
        let from = self.go(Goto::Step(from)).step;
        let range = self.steps_of(self.batch_of(from));
        let steps = self.batch_at(from);
        for step in from..range.end {
            let offset = (step - range.start) as usize;
            if steps.marks(offset).overlaps(marks) {
                read(step, steps.event(offset));
            }
        }
        range.end
    }

    /// Opens the batch that holds `step`. Returns that batch, the step's offset in it, and whether the step
    /// exists. A step past the end is replaced by the last step.
    fn visit(&mut self, step: u64) -> (&dyn Steps, usize, bool) {
        let Arrival { step, found } = self.go(Goto::Step(step));
        let (batch, steps) = self.open.as_ref().expect("arriving opens a batch");
        (
            &**steps,
            (step - self.batches[*batch].first_step) as usize,
            found,
        )
    }

    fn extend(&mut self, focus: usize) -> bool {
        let is_running = self.head.outcome.is_none();
        if is_running {
            self.batch_towards(self.batches.len(), focus);
        }
        is_running
    }

    /// Executes one batch from the nearest checkpoint at or before `batch`, and counts it if it is new. If
    /// a background task comes first, this may take many calls.
    fn batch_towards(&mut self, batch: usize, focus: usize) {
        let (nearest, search) = self.checkpoints.nearest(batch);
        let (mut search, is_new) = (search.snapshot(), nearest == self.batches.len());
        // A batch that is already counted must replay identically, so only a new batch may run out of
        // memory.
        if !self.make_room(nearest, &*search, focus) && is_new {
            self.ran_out_at = Some(nearest);
            search.abort_out_of_memory();
            self.checkpoints.insert(nearest, search.snapshot());
        }
        if !search.work_on_task() {
            return;
        }
        let marks = search.batch();
        if is_new {
            self.batches.push(CountedBatch {
                first_step: self.head.steps,
                expanded_before: self.head.progress.expanded,
                marks,
            });
            (self.head, self.head_bytes) = (search.status().clone(), search.memory_use().held);
        }
        if self.ran_out_at == Some(nearest + 1) {
            search.abort_out_of_memory();
        }
        self.checkpoints.insert(nearest + 1, search);
    }

    /// Frees memory so that `search`, the checkpoint before `batch`, can execute that batch within the
    /// budget. Spare checkpoints go first and then, if necessary, the open batch and the checkpoints for
    /// the focus and the head. Returns whether the system has enough memory.
    fn make_room(&mut self, batch: usize, search: &dyn Algorithm, focus: usize) -> bool {
        let (budget, memory_use) = (self.budget, search.memory_use());
        let taken = memory_use.working + OPEN_BATCH_BYTES;
        let ceiling = budget.saturating_sub(taken).max(LEAST_ROOM);
        let share = self.head_bytes.max(memory_use.held) + budget / CHECKPOINT_SHARE;
        let nearest = |batch| self.checkpoints.nearest(batch).0;
        let needed = [batch, nearest(focus), nearest(self.batches.len())];
        self.checkpoints.trim(share.min(ceiling), focus, &needed);
        if self.checkpoints.trim(ceiling, focus, &needed) && search.finds_room_to_open() {
            return true;
        }
        (self.open, self.open_cache) = (None, None);
        self.checkpoints.trim(ceiling, batch, &[batch]);
        search.finds_room_to_open() || {
            self.checkpoints.trim(0, batch, &[batch]);
            search.finds_room_to_open()
        }
    }

    /// Limits `step` to the last step. Returns `None` until the run has been counted far enough to tell.
    fn clamp(&mut self, step: u64) -> Option<u64> {
        let is_counted = step < self.head.steps || !self.extend(self.batches.len());
        is_counted.then(|| step.min(self.head.steps - 1))
    }

    fn batch_of(&self, step: u64) -> usize {
        self.batches.partition_point(|each| each.first_step <= step) - 1
    }

    fn steps_of(&self, batch: usize) -> Range<u64> {
        let end = self.batches.get(batch + 1).map(|next| next.first_step);
        self.batches[batch].first_step..end.unwrap_or(self.head.steps)
    }

    /// Looks for a marked step in the batch that holds `at`, moving towards `last`. Returns `None` if that
    /// batch is not yet counted or open, in which case the caller tries again.
    fn scan(&mut self, at: u64, last: u64, marks: Marks) -> Option<Scanned> {
        let onward = last >= at;
        let clamped = self.clamp(at)?;
        if onward && clamped < at {
            return Some(Scanned::Nothing);
        }
        let batch = self.batch_of(clamped);
        let steps = self.steps_of(batch);
        let end = last.clamp(steps.start, steps.end - 1);
        if self.batches[batch].marks.overlaps(marks) {
            let open = self.open(batch)?;
            let is_marked = |step: &u64| open.marks((step - steps.start) as usize).overlaps(marks);
            let found = match onward {
                true => (clamped..=end).find(is_marked),
                false => (end..=clamped).rfind(is_marked),
            };
            if let Some(step) = found {
                return Some(Scanned::Found(step));
            }
        }
        Some(match onward {
            _ if end == last => Scanned::Nothing,
            true => Scanned::Resume(end + 1),
            false => Scanned::Resume(end - 1),
        })
    }

    /// Opens a batch or, if its checkpoint is gone, replays one batch towards it and returns `None`.
    fn open(&mut self, batch: usize) -> Option<&dyn Steps> {
        if self.open.as_ref().is_none_or(|(open, _)| *open != batch) {
            self.open = None;
            let (nearest, search) = self.checkpoints.nearest(batch);
            if nearest < batch {
                self.batch_towards(batch, batch);
                return None;
            }
            let search = search.snapshot();
            self.open_cache.take_if(|(last, _)| *last + 1 != batch);
            self.make_room(batch, &*search, batch);
            let steps = search.open(self.open_cache.take().map(|(_, open_cache)| open_cache));
            self.open_cache = steps.open_cache().map(|open_cache| (batch, open_cache));
            self.open = Some((batch, steps));
        }
        self.open.as_ref().map(|(_, steps)| &**steps)
    }
}

enum Scanned {
    Found(u64),
    Resume(u64),
    Nothing,
}
