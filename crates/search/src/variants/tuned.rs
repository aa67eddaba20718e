//! The tuned variant: both sides search under one cutoff and meet in the middle, with pattern databases to
//! raise h and beam searches to find a win early.
//!
//! It returns a shortest solution as `Outcome::Solved`, or `Outcome::Unsolvable` if there is none, so it is
//! complete and optimal. It holds both sides' layers for the current iteration, the pattern databases that
//! it has built, and a beam while one is running. It stores no frontier: every path within the cutoff
//! crosses each side's newest layer, so the sides meet by comparing those layers.
//!
//! ```
//! use lastpeg_puzzle::{BoardId, Problem};
//! use lastpeg_search::{Options, Variant};
//!
//! let problem = Problem::standard(BoardId::Triangle);
//! let mut run = lastpeg_search::start(problem, Options::of(Variant::Tuned));
//! assert_eq!(run.finish().moves(), Some(10));
//!
//! // It proves the same answer as Barker and Korf's algorithm, and here expands under half as many nodes.
//! let mut paper = lastpeg_search::start(problem, Options::of(Variant::Bidirectional));
//! assert_eq!(paper.finish().moves(), Some(10));
//! assert!(2 * run.progress().expanded < paper.progress().expanded);
//! ```

use lastpeg_kernel::{Front, Meeting};
use lastpeg_theory::{PerSide, Side};

use super::tuning::{side_to_grow, task_that_pays};
use crate::Line::*;
use crate::layered::{BackgroundTask, Driver, Engine, Opposite};
use crate::trace::listing::{Pseudocode, lines_in_use};
use crate::{CodeLine, Event, Options};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    ("procedure Tuned(start, goal)",                        &[Begin, Class]),
    ("  cutoff ← max(h(start), h(goal)); best ← ∞",         &[Init]),
    ("  while best > cutoff do",                            &[Test]),
    ("    layer[F] ← {start}; layer[B] ← {goal}",           &[Iteration]),
    ("    while the layers differ in peg count do",         &[]),
    ("      d ← the side with the smaller layer",           &[Choose]),
    ("      if worth it then build a pattern database",     &[Patterns]),
    ("      if worth it then beam-search for a win",        &[BeamSearch]),
    ("      layer[d] ← Expand(layer[d])",                   &[LayerEnd]),
    ("    for each node in both layers do",                 &[Compare]),
    ("      best ← min(best, the joined path’s cost)",      &[Meet]),
    ("    cutoff ← the least f that was cut",               &[IterationEnd]),
    ("  return the best solution, if any",                  &[Finish, GiveUp]),
    ("procedure Expand(layer)",                             &[Layer]),
    ("  for each node in layer do",                         &[Expand]),
    ("    for each child of node do",                       &[Jumps]),
    ("      if child cannot win then prune it",             &[TypePrune, PagodaPrune]),
    ("      else if f(child) > cutoff then cut it",         &[Cut]),
    ("      else if it is a duplicate then merge it",       &[Duplicate]),
    ("      else add child to the next layer",              &[Keep]),
    ("  return the next layer",                             &[]),
];

/// The line of the pseudocode that runs next.
#[derive(Clone, Copy)]
pub enum Tuned {
    Init,
    Test,
    Iteration,
    Choose,
    BackgroundTask(BackgroundTask),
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
            Self::Test => engine.test_then(Self::Iteration),
            Self::Iteration => (begin_iteration(engine), Some(after_a_layer(engine))),
            Self::Choose => (
                engine.choose(side_to_grow(engine), engine.progress().frontier),
                Some(before_a_layer(engine)),
            ),
            Self::BackgroundTask(task) => {
                let event = engine.run_task(task);
                (
                    event,
                    (!engine.progress().may_stop()).then(|| before_a_layer(engine)),
                )
            }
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

    fn task(self) -> Option<BackgroundTask> {
        match self {
            Self::BackgroundTask(task) => Some(task),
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

fn before_a_layer(engine: &mut Engine) -> Tuned {
    let task = task_that_pays(engine).inspect(|&task| engine.plan_task(task));
    task.map_or(Tuned::Layer, Tuned::BackgroundTask)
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
