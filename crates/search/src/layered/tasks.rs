//! Background tasks: building a pattern database, or running a beam search.
//!
//! A task is one step of the trace, however long it takes. It runs in time slices, so that a run can report
//! progress and be stopped meanwhile. Snapshots share the results, so each task runs once however often its
//! step is replayed.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lastpeg_kernel::{PatternBuild, PatternTable, Setup};
use lastpeg_puzzle::Pegs;

use super::beam_search::BeamSearch;
use crate::{Bound, Solution, TaskProgress};

#[derive(Clone, Copy, PartialEq)]
pub enum BackgroundTask {
    Patterns(Pegs),
    BeamSearch { width: u32 },
}

enum RunningTask {
    Patterns(Pegs, Box<PatternBuild>),
    BeamSearch(u32, Box<BeamSearch>),
}

#[derive(Clone)]
pub enum TaskResult {
    Patterns(Pegs, Arc<PatternTable>),
    BeamSearch {
        width: u32,
        nodes: u64,
        win: Option<Solution>,
    },
}

#[derive(Default)]
struct TaskRegistry {
    /// The finished tasks. A run never asks for the same task twice, so the task identifies its result.
    done: Vec<(BackgroundTask, TaskResult)>,
    under_way: Option<RunningTask>,
}

/// The running task and the results of finished ones, shared by a search and its snapshots.
#[derive(Clone, Default)]
pub struct BackgroundTasks(Arc<Mutex<TaskRegistry>>);

impl BackgroundTask {
    /// Returns the most bytes that the task holds while it runs.
    pub fn bytes(self, setup: &Setup) -> u64 {
        match self {
            BackgroundTask::Patterns(holes) => PatternBuild::bytes(setup.problem, holes),
            BackgroundTask::BeamSearch { width } => BeamSearch::bytes(setup, width),
        }
    }

    fn begin(
        self,
        setup: &Arc<Setup>,
        patterns: &Option<Arc<PatternTable>>,
        best: Bound,
    ) -> RunningTask {
        match self {
            BackgroundTask::Patterns(holes) => {
                RunningTask::Patterns(holes, Box::new(PatternBuild::new(setup.problem, holes)))
            }
            BackgroundTask::BeamSearch { width } => RunningTask::BeamSearch(
                width,
                Box::new(BeamSearch::new(
                    setup.clone(),
                    patterns.clone(),
                    width,
                    best,
                )),
            ),
        }
    }
}

impl RunningTask {
    fn work(&mut self) -> bool {
        match self {
            RunningTask::Patterns(_, build) => build.work(),
            RunningTask::BeamSearch(_, beam_search) => beam_search.work(),
        }
    }

    fn finish(self, setup: &Setup) -> TaskResult {
        match self {
            RunningTask::Patterns(holes, build) => TaskResult::Patterns(
                holes,
                Arc::new(PatternTable::new(setup, build.into_database())),
            ),
            RunningTask::BeamSearch(width, beam_search) => TaskResult::BeamSearch {
                width,
                nodes: beam_search.expanded,
                win: beam_search.win,
            },
        }
    }
}

impl TaskRegistry {
    fn result(&self, task: BackgroundTask) -> Option<TaskResult> {
        self.done
            .iter()
            .find(|each| each.0 == task)
            .map(|each| each.1.clone())
    }
}

impl BackgroundTasks {
    fn registry(&self) -> MutexGuard<'_, TaskRegistry> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Works on the task for one time slice, unless it is already done. Returns its result once there is
    /// one.
    pub fn work_on(
        &self,
        task: BackgroundTask,
        setup: &Arc<Setup>,
        patterns: &Option<Arc<PatternTable>>,
        best: Bound,
    ) -> Option<TaskResult> {
        let mut registry = self.registry();
        if registry.result(task).is_none() {
            let under_way = registry.under_way.take();
            let mut work = under_way.unwrap_or_else(|| task.begin(setup, patterns, best));
            if work.work() {
                registry.done.push((task, work.finish(setup)));
            } else {
                registry.under_way = Some(work);
            }
        }
        registry.result(task)
    }

    /// Returns whether the task is running or done, and so has already allocated its memory.
    pub fn has_begun(&self, task: BackgroundTask) -> bool {
        let registry = self.registry();
        registry.under_way.is_some() || registry.result(task).is_some()
    }

    /// Returns the bytes of all the databases built so far, including any that an early snapshot has not
    /// reached.
    pub fn table_bytes(&self) -> u64 {
        let bytes = |(_, result): &(BackgroundTask, TaskResult)| match result {
            TaskResult::Patterns(_, table) => table.database.moves.len() as u64,
            TaskResult::BeamSearch { .. } => 0,
        };
        self.registry().done.iter().map(bytes).sum()
    }

    pub fn task_progress(&self) -> Option<TaskProgress> {
        Some(match self.registry().under_way.as_ref()? {
            RunningTask::Patterns(holes, build) => TaskProgress::Patterns {
                holes: holes.len() as u8,
                solved: build.solved(),
            },
            RunningTask::BeamSearch(_, beam_search) => TaskProgress::BeamSearch {
                percent: beam_search.percent_done(),
            },
        })
    }
}
