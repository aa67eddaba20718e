//! Work beside the search, which takes one step of the trace however long it is: a pattern database, or a scout.
//!
//! It is done in spells, so that a run can report and be stopped meanwhile. Snapshots share the results,
//! so each errand is run once however often its step is replayed.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Engine;
use super::scout::Scout;
use crate::kernel::{PatternBuild, PatternTable, Setup};
use crate::puzzle::Pegs;
use crate::search::{Aside, Event, Solution};

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    Patterns(Pegs),
    Scout { width: u32 },
}

enum UnderWay {
    Patterns(Pegs, Box<PatternBuild>),
    Scout(u32, Box<Scout>),
}

#[derive(Clone)]
enum Fetched {
    Patterns(Pegs, Arc<PatternTable>),
    Scout {
        width: u32,
        nodes: u64,
        win: Option<Solution>,
    },
}

#[derive(Default)]
struct Record {
    /// No errand comes twice in a run.
    done: Vec<(Errand, Fetched)>,
    under_way: Option<UnderWay>,
}

#[derive(Clone, Default)]
pub struct Errands(Arc<Mutex<Record>>);

impl Errand {
    /// The most that it holds while it runs.
    pub fn bytes(self, setup: &Setup) -> u64 {
        match self {
            Errand::Patterns(holes) => PatternBuild::bytes(setup.problem, holes),
            Errand::Scout { width } => Scout::bytes(setup, width),
        }
    }

    fn begin(self, engine: &Engine) -> UnderWay {
        let (setup, best) = (engine.setup.clone(), engine.progress().best);
        match self {
            Errand::Patterns(holes) => {
                UnderWay::Patterns(holes, Box::new(PatternBuild::new(setup.problem, holes)))
            }
            Errand::Scout { width } => UnderWay::Scout(
                width,
                Box::new(Scout::new(setup, engine.patterns.clone(), width, best)),
            ),
        }
    }
}

impl UnderWay {
    fn work(&mut self) -> bool {
        match self {
            UnderWay::Patterns(_, build) => build.work(),
            UnderWay::Scout(_, scout) => scout.work(),
        }
    }

    fn finish(self, setup: &Setup) -> Fetched {
        match self {
            UnderWay::Patterns(holes, build) => Fetched::Patterns(
                holes,
                Arc::new(PatternTable::new(setup, build.into_database())),
            ),
            UnderWay::Scout(width, scout) => Fetched::Scout {
                width,
                nodes: scout.expanded,
                win: scout.win,
            },
        }
    }
}

impl Record {
    fn fetched(&self, errand: Errand) -> Option<Fetched> {
        self.done
            .iter()
            .find(|each| each.0 == errand)
            .map(|each| each.1.clone())
    }
}

impl Errands {
    fn record(&self) -> MutexGuard<'_, Record> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether it has taken its memory already.
    pub fn has_begun(&self, errand: Errand) -> bool {
        let record = self.record();
        record.under_way.is_some() || record.fetched(errand).is_some()
    }

    /// What all the databases so far take, though an early snapshot has yet to use some.
    pub fn table_bytes(&self) -> u64 {
        let bytes = |(_, fetched): &(Errand, Fetched)| match fetched {
            Fetched::Patterns(_, table) => table.database.moves.len() as u64,
            Fetched::Scout { .. } => 0,
        };
        self.record().done.iter().map(bytes).sum()
    }

    pub fn aside(&self) -> Option<Aside> {
        Some(match self.record().under_way.as_ref()? {
            UnderWay::Patterns(holes, build) => Aside::Patterns {
                holes: holes.len() as u8,
                solved: build.solved(),
            },
            UnderWay::Scout(_, scout) => Aside::Scout {
                percent: scout.percent_done(),
            },
        })
    }
}

impl Engine {
    /// Works on it for a spell, unless it is done, and says whether it is.
    pub(super) fn work_on(&self, errand: Errand) -> bool {
        let mut record = self.errands.record();
        if record.fetched(errand).is_none() {
            let mut work = record
                .under_way
                .take()
                .unwrap_or_else(|| errand.begin(self));
            if !work.work() {
                record.under_way = Some(work);
                return false;
            }
            record.done.push((errand, work.finish(&self.setup)));
        }
        true
    }

    /// Counts its memory from now, so that a run stopped meanwhile reports it.
    pub fn plan_errand(&mut self, errand: Errand) {
        self.note_peak(self.bytes() + errand.bytes(&self.setup));
    }

    /// Does what is left of it, and takes its result.
    pub fn run_errand(&mut self, errand: Errand) -> Event {
        while !self.work_on(errand) {}
        let fetched = self.errands.record().fetched(errand);
        match fetched.expect("it is done") {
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
