//! The tuned variant: both sides under one cutoff, meeting in the middle, with a pattern database.
//!
//! It stores no frontier. Every path within the cutoff crosses a side's newest layer, so that serves.

use std::sync::Arc;

use super::layered::{Driver, Engine, Opposite};
use super::listing::{Pseudocode, lines_in_use};
use super::{CodeLine, Event, Line, Options, Switch};
use crate::kernel::{Front, Meeting, PatternTable};
use crate::puzzle::Pegs;
use crate::theory::{PatternDatabase, PerSide, Side};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    (Line::Begin,        "procedure Tuned(start, goal)"),
    (Line::Class,        "  if classes differ: return unsolvable"),
    (Line::Init,         "  cutoff ← max(h(start), h(goal)); best ← ∞"),
    (Line::Test,         "  while best > cutoff"),
    (Line::Patterns,     "    when first large: build a pattern database"),
    (Line::Iteration,    "    layers ← {start} and {goal}"),
    (Line::Choose,       "    until they meet or run out: take the smaller"),
    (Line::Layer,        "      next layer ← {}"),
    (Line::Expand,       "      for each node in layer, block by block"),
    (Line::Jumps,        "        for each jump, giving child"),
    (Line::TypePrune,    "          if it fails on peg types: prune"),
    (Line::PagodaPrune,  "          if it fails a pagoda: prune"),
    (Line::Cut,          "          if f > cutoff: cut"),
    (Line::Duplicate,    "          if it is in next layer: merge"),
    (Line::Keep,         "          else add it to next layer"),
    (Line::GiveUp,       "        each block: stop if lost or over a limit"),
    (Line::LayerEnd,     "      layer ← next layer"),
    (Line::Compare,      "    find the positions in both layers"),
    (Line::Meet,         "    best ← min(best, their cheapest join)"),
    (Line::IterationEnd, "    cutoff ← the least f that was cut"),
    (Line::Finish,       "  return best's path, or unsolvable"),
];

/// A database over this many holes takes about as long to build as 150,000 nodes take to expand.
const MOST_PATTERN_HOLES: usize = 20;
/// The iterations that follow one of n nodes usually repay a database of this many times n patterns.
const PATTERNS_PER_NODE: u64 = 1024;

/// The line that runs next.
#[derive(Clone, Copy)]
pub enum Tuned {
    Init,
    Test,
    Patterns(Pegs),
    Iteration,
    Choose,
    Layer,
    LayerEnd,
    Compare,
    Meet(Meeting),
    IterationEnd,
}

impl Driver for Tuned {
    const FIRST: Self = Self::Init;

    fn listing(options: Options) -> Vec<CodeLine> {
        lines_in_use(PSEUDOCODE, options)
    }

    fn run(self, engine: &mut Engine) -> (Event, Option<Self>) {
        match self {
            Self::Init => {
                let cutoff = PerSide::new(|side| engine.h_of_root(side)).higher();
                let cutoffs = PerSide::new(|_| Some(cutoff));
                (engine.set_first_cutoffs(cutoffs), Some(Self::Test))
            }
            Self::Test => {
                let holes = patterns_worth_building(engine);
                engine.test_then(holes.map_or(Self::Iteration, Self::Patterns))
            }
            Self::Patterns(holes) => {
                engine.patterns = Some(Arc::new(PatternTable::new(&engine.setup, holes)));
                (Event::Patterns { holes }, Some(Self::Iteration))
            }
            Self::Iteration => (begin_iteration(engine), Some(after_a_layer(engine))),
            Self::Choose => (
                engine.choose_smaller(engine.progress().frontier),
                Some(Self::Layer),
            ),
            Self::Layer => (
                engine.begin_layer(Opposite::NewestLayer),
                Some(Self::LayerEnd),
            ),
            Self::LayerEnd => (end_layer(engine), Some(after_a_layer(engine))),
            Self::Compare => {
                let (event, cheapest) = compare_layers(engine);
                (event, Some(cheapest.map_or(Self::IterationEnd, Self::Meet)))
            }
            Self::Meet(meeting) => {
                let event = Event::Meet {
                    position: engine.setup.packing.unpack(meeting.0.forward.pegs),
                    join: meeting.join(),
                    improved: engine.take_if_best(meeting),
                };
                (event, Some(Self::IterationEnd))
            }
            Self::IterationEnd => (engine.end_iteration(), Some(Self::Test)),
        }
    }

    fn table_bytes(self, engine: &Engine) -> Option<u64> {
        match self {
            Self::Patterns(holes) => Some(PatternDatabase::bytes(
                engine.setup.problem.board(),
                holes.len(),
            )),
            _ => None,
        }
    }

    fn meeting(self) -> Option<Meeting> {
        match self {
            Self::Meet(meeting) => Some(meeting),
            _ => None,
        }
    }
}

/// The holes of a database to build before the next iteration, if it is time for one.
fn patterns_worth_building(engine: &Engine) -> Option<Pegs> {
    let (board, options) = (engine.setup.problem.board(), engine.options);
    let holes = PatternDatabase::rim(board, MOST_PATTERN_HOLES)?;
    let last_size = engine.progress().iterations.last()?.tally().expanded;
    let pays = last_size * PATTERNS_PER_NODE >= 1 << holes.len();
    let fits = PatternDatabase::bytes(board, holes.len()) <= options.memory / 2;
    (options.has(Switch::Patterns) && engine.patterns.is_none() && pays && fits).then_some(holes)
}

fn begin_iteration(engine: &mut Engine) -> Event {
    engine.fronts = PerSide::new(|side| Front::unstarted(&engine.setup, side));
    engine.progress_mut().frontier = engine.newest_sizes();
    engine.record_iteration(None)
}

fn end_layer(engine: &mut Engine) -> Event {
    let (side, next) = (engine.side, engine.finish_layer());
    let front = &mut engine.fronts[side];
    front.highest = engine.setup.tables[side].highest_sums(front.newest());
    engine.progress_mut().frontier[side] = next;
    let proved = engine.progress().may_stop();
    Event::LayerEnd { next, proved }
}

fn after_a_layer(engine: &Engine) -> Tuned {
    let PerSide { forward, backward } = &engine.fronts;
    if forward.newest().node_count() == 0 || backward.newest().node_count() == 0 {
        Tuned::IterationEnd
    } else if forward.depth() + backward.depth() == engine.setup.problem.jump_count() {
        Tuned::Compare
    } else {
        Tuned::Choose
    }
}

fn compare_layers(engine: &mut Engine) -> (Event, Option<Meeting>) {
    let (mut common, mut cheapest) = (0, None);
    let PerSide { forward, backward } = PerSide::new(|side| engine.fronts[side].newest());
    let mut scanner = backward.scanner(0);
    for node in forward.nodes(0..usize::MAX) {
        if let Some(backward) = scanner.find(node.pegs) {
            let forward = engine.setup.symmetries.completed(node);
            cheapest = Some(Meeting(PerSide { forward, backward }).or_cheaper(cheapest));
            common += 1;
        }
    }
    let pegs = Side::BOTH.map(|side| engine.record_layer(side))[0].pegs;
    engine.progress_mut().layer_mut().tally.meetings = common;
    let sizes = engine.progress().frontier;
    (
        Event::Compare {
            pegs,
            sizes,
            common,
        },
        cheapest,
    )
}
