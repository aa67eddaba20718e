//! Runs a background task as one step of the engine's trace.

use super::Engine;
use super::tasks::{BackgroundTask, TaskResult};
use crate::Event;

impl Engine {
    pub(super) fn work_on(&self, task: BackgroundTask) -> Option<TaskResult> {
        self.tasks
            .work_on(task, &self.setup, &self.patterns, self.progress().best)
    }

    /// Adds the task's memory to the peak before the task starts, so that a run stopped during it reports
    /// that memory.
    pub fn plan_task(&mut self, task: BackgroundTask) {
        self.note_peak(self.bytes() + task.bytes(&self.setup));
    }

    /// Finishes the task, applies its result to the engine, and returns its event.
    pub fn run_task(&mut self, task: BackgroundTask) -> Event {
        let result = loop {
            if let Some(result) = self.work_on(task) {
                break result;
            }
        };
        match result {
            TaskResult::Patterns(holes, table) => {
                self.pattern_bytes += table.database.moves.len() as u64;
                self.patterns = Some(table);
                Event::Patterns { holes }
            }
            TaskResult::BeamSearch { width, nodes, win } => {
                let found = win.map(|win| self.take_solution(win));
                self.beam_width = width;
                self.progress_mut().beam_expanded += nodes;
                Event::BeamSearch {
                    width,
                    nodes,
                    found,
                    proved: self.progress().may_stop(),
                }
            }
        }
    }
}
