//! The search as a state machine. It is resumable and deterministic, and a clone is a checkpoint.
//!
//! It moves in strides. A stride is either one event of the outer loops, or one block of a layer,
//! whose many events are only counted here.

mod iterations;
mod layers;
mod memory;

use std::sync::Arc;

use super::expand::{Expansion, Harvest, Meeting};
use super::front::{Edge, Front};
use super::layer::Layer;
use super::merge::sorted_run;
use super::patterns::PatternTable;
use super::setup::Setup;
use super::{
    Bound, Event, Options, Outcome, Progress, Refutation, Solution, Switch, Tally, Variant, cores,
};
use crate::puzzle::{Pegs, Problem};
use crate::theory::{PerSide, Side};

/// What the next stride will do.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Begin,
    Class,
    Init,
    Test,
    Patterns(Pegs),
    Choose,
    Iteration,
    Layer,
    Block,
    LayerEnd,
    Compare,
    Meet(Meeting),
    IterationEnd,
    Finish,
    Refuted,
    GiveUp { early: bool },
    Done,
}

pub(super) enum Stride {
    Event(Event),
    Block { tally: Tally, improved: bool },
}

#[derive(Clone)]
pub struct Search {
    pub(super) setup: Arc<Setup>,
    phase: Phase,
    side: Side,
    pub(super) fronts: PerSide<Front>,
    /// For each block of the running layer so far: its children, sorted, and its frontier.
    pub(super) runs: Vec<Arc<Layer>>,
    edges: Vec<Arc<Edge>>,
    /// For the forward side, once the tuned variant has found it worth building.
    patterns: Option<Arc<PatternTable>>,
    peak_bytes: u64,
    solution: Option<Solution>,
    outcome: Option<Outcome>,
    progress: Progress,
    steps: u64,
}

/// How far a search has got, without its layers.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub steps: u64,
    pub progress: Progress,
    pub outcome: Option<Outcome>,
}

impl Search {
    pub fn new(problem: Problem, options: Options) -> Search {
        let setup = Setup::new(problem, options);
        Search {
            patterns: None,
            fronts: PerSide::new(|side| Front::unstarted(&setup, side)),
            setup: Arc::new(setup),
            phase: Phase::Begin,
            side: options.variant().only_side().unwrap_or(Side::Forward),
            runs: Vec::new(),
            edges: Vec::new(),
            peak_bytes: 0,
            solution: None,
            outcome: None,
            progress: Progress::default(),
            steps: 0,
        }
    }

    /// Until its layer ends, a duplicate of an earlier block's child is counted here as kept.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The events so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn standing(&self) -> Standing {
        Standing {
            steps: self.steps,
            progress: self.progress.clone(),
            outcome: self.outcome.clone(),
        }
    }

    /// Works for some milliseconds, on every core. The result does not depend on their number.
    pub fn advance(&mut self) {
        let mut batches = [self.batch(), 1].into_iter();
        let Some(batch) = batches.find(|&blocks| self.finds_room(blocks)) else {
            return self.run_out();
        };
        let Some((expansion, first)) = self.next_block() else {
            self.stride();
            return;
        };
        let blocks = first..expansion.blocks().min(first + batch);
        for (run, harvest) in cores::map(blocks, |block| reap(&expansion, block)) {
            if matches!(self.phase, Phase::Block) {
                self.absorb(run, &harvest);
            }
        }
    }

    pub fn finish(&mut self) -> Outcome {
        loop {
            match self.outcome() {
                Some(outcome) => return outcome.clone(),
                None => self.advance(),
            }
        }
    }

    /// The next stride, or `None` after the last.
    pub(super) fn stride(&mut self) -> Option<Stride> {
        let (event, phase) = match self.phase {
            Phase::Begin => self.begin(),
            Phase::Class => self.compare_classes(),
            Phase::Init => self.init(),
            Phase::Test => self.test(),
            Phase::Patterns(holes) => self.build_patterns(holes),
            Phase::Choose => self.choose(),
            Phase::Iteration => self.begin_iteration(),
            Phase::Layer => self.begin_layer(),
            Phase::Block => {
                let (expansion, block) = self.next_block()?;
                let (run, harvest) = reap(&expansion, block);
                return Some(self.absorb(run, &harvest));
            }
            Phase::LayerEnd => self.end_layer(),
            Phase::Compare => self.compare_layers(),
            Phase::Meet(meeting) => self.meet_in_the_middle(meeting),
            Phase::IterationEnd => self.end_iteration(),
            Phase::Finish => self.end(self.verdict()),
            Phase::Refuted => self.end(Outcome::Unsolvable(Refutation::Lookahead)),
            Phase::GiveUp { early } => self.end(self.verdict_so_far(early)),
            Phase::Done => return None,
        };
        self.phase = phase;
        self.steps += 1;
        Some(Stride::Event(event))
    }

    /// The layer and the block of it that the next stride expands, if it expands one.
    pub(super) fn next_block(&self) -> Option<(Expansion<'_>, usize)> {
        let Phase::Block = self.phase else {
            return None;
        };
        let (setup, side) = (&*self.setup, self.side);
        let opposite = &self.fronts[side.other()];
        let target = side.other().root(setup.problem);
        let expansion = Expansion {
            setup,
            side,
            front: &self.fronts[side],
            opposite: (self.variant() != Variant::Tuned).then_some(opposite),
            cutoff: self.progress.cutoffs[side].unwrap_or(Bound::INFINITE),
            patterns: self.patterns(side),
            floor: match setup.options.has(Switch::Propagation) {
                true => setup.resources.floor_facing(opposite.most),
                false => setup.resources.of(side, target),
            },
        };
        Some((expansion, self.runs.len()))
    }

    /// The meeting that the next stride reports, if it is a tuned iteration's.
    pub(super) fn next_meeting(&self) -> Option<Meeting> {
        match self.phase {
            Phase::Meet(meeting) => Some(meeting),
            _ => None,
        }
    }

    pub(super) fn patterns(&self, side: Side) -> Option<&PatternTable> {
        self.patterns.as_deref().filter(|_| side == Side::Forward)
    }

    pub(super) fn side(&self) -> Side {
        self.side
    }

    fn variant(&self) -> Variant {
        self.setup.options.variant()
    }
}

fn reap(expansion: &Expansion, block: usize) -> (Layer, Harvest) {
    let mut harvest = expansion.block(block, &mut ());
    let children = std::mem::take(&mut harvest.children);
    (sorted_run(children, &expansion.setup.pool), harvest)
}
