//! An errand as a step of the engine's trace.

use super::Engine;
use super::errands::{Errand, Fetched};
use crate::search::Event;

impl Engine {
    pub(super) fn work_on(&self, errand: Errand) -> Option<Fetched> {
        self.errands
            .work_on(errand, &self.setup, &self.patterns, self.progress().best)
    }

    /// Counts its memory from now, so that a run stopped meanwhile reports it.
    pub fn plan_errand(&mut self, errand: Errand) {
        self.note_peak(self.bytes() + errand.bytes(&self.setup));
    }

    /// Does what is left of it, and takes its result.
    pub fn run_errand(&mut self, errand: Errand) -> Event {
        let fetched = loop {
            if let Some(fetched) = self.work_on(errand) {
                break fetched;
            }
        };
        match fetched {
            Fetched::Patterns(holes, table) => {
                self.pattern_bytes += table.database.moves.len() as u64;
                self.patterns = Some(table);
                Event::Patterns { holes }
            }
            Fetched::Scout { width, nodes, win } => {
                let found = win.map(|win| self.take_solution(win));
                self.scout_width = width;
                self.progress_mut().scouted += nodes;
                Event::Scout {
                    width,
                    nodes,
                    found,
                    proved: self.progress().may_stop(),
                }
            }
        }
    }
}
