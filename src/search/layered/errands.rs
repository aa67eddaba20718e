//! Work beside the search, which takes one step of the trace however long it is: a pattern database, or a scout.
//!
//! It is done in spells, so that a run can report and be stopped meanwhile. Snapshots share the results,
//! so each errand is run once however often its step is replayed.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::scout::Scout;
use crate::kernel::{PatternBuild, PatternTable, Setup};
use crate::puzzle::Pegs;
use crate::search::{Aside, Bound, Solution};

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
pub enum Fetched {
    Patterns(Pegs, Arc<PatternTable>),
    Scout {
        width: u32,
        nodes: u64,
        win: Option<Solution>,
    },
}

#[derive(Default)]
struct Ledger {
    /// No errand comes twice in a run.
    done: Vec<(Errand, Fetched)>,
    under_way: Option<UnderWay>,
}

#[derive(Clone, Default)]
pub struct Errands(Arc<Mutex<Ledger>>);

impl Errand {
    /// The most that it holds while it runs.
    pub fn bytes(self, setup: &Setup) -> u64 {
        match self {
            Errand::Patterns(holes) => PatternBuild::bytes(setup.problem, holes),
            Errand::Scout { width } => Scout::bytes(setup, width),
        }
    }

    fn begin(
        self,
        setup: &Arc<Setup>,
        patterns: &Option<Arc<PatternTable>>,
        best: Bound,
    ) -> UnderWay {
        match self {
            Errand::Patterns(holes) => {
                UnderWay::Patterns(holes, Box::new(PatternBuild::new(setup.problem, holes)))
            }
            Errand::Scout { width } => UnderWay::Scout(
                width,
                Box::new(Scout::new(setup.clone(), patterns.clone(), width, best)),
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

impl Ledger {
    fn fetched(&self, errand: Errand) -> Option<Fetched> {
        self.done
            .iter()
            .find(|each| each.0 == errand)
            .map(|each| each.1.clone())
    }
}

impl Errands {
    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Works on it for a spell, unless it is done, and gives its result once it is.
    pub fn work_on(
        &self,
        errand: Errand,
        setup: &Arc<Setup>,
        patterns: &Option<Arc<PatternTable>>,
        best: Bound,
    ) -> Option<Fetched> {
        let mut ledger = self.ledger();
        if ledger.fetched(errand).is_none() {
            let under_way = ledger.under_way.take();
            let mut work = under_way.unwrap_or_else(|| errand.begin(setup, patterns, best));
            if work.work() {
                ledger.done.push((errand, work.finish(setup)));
            } else {
                ledger.under_way = Some(work);
            }
        }
        ledger.fetched(errand)
    }

    /// Whether it has taken its memory already.
    pub fn has_begun(&self, errand: Errand) -> bool {
        let ledger = self.ledger();
        ledger.under_way.is_some() || ledger.fetched(errand).is_some()
    }

    /// What all the databases so far take, though an early snapshot has yet to use some.
    pub fn table_bytes(&self) -> u64 {
        let bytes = |(_, fetched): &(Errand, Fetched)| match fetched {
            Fetched::Patterns(_, table) => table.database.moves.len() as u64,
            Fetched::Scout { .. } => 0,
        };
        self.ledger().done.iter().map(bytes).sum()
    }

    pub fn aside(&self) -> Option<Aside> {
        Some(match self.ledger().under_way.as_ref()? {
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
