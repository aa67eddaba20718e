//! The outer loop: from the first test to the verdict, an iteration at a time.
//! Each step returns its event and the phase that follows.

use std::sync::Arc;

use super::{Phase, Search};
use crate::puzzle::Pegs;
use crate::search::front::Front;
use crate::search::patterns::PatternTable;
use crate::search::{Bound, Event, Iteration, Outcome, Refutation, Switch, Variant};
use crate::theory::{PerSide, Side};

impl Search {
    pub(super) fn begin(&self) -> (Event, Phase) {
        match self.setup.options.has(Switch::PositionClass) {
            true => (Event::Begin {}, Phase::Class),
            false => (Event::Begin {}, self.compare_classes().1),
        }
    }

    pub(super) fn compare_classes(&self) -> (Event, Phase) {
        let refuted_by = self.setup.refuted_by;
        let phase = match self.variant() {
            _ if refuted_by.is_some() => Phase::Finish,
            Variant::BreadthFirst => Phase::Iteration,
            _ => Phase::Init,
        };
        (Event::Class { refuted_by }, phase)
    }

    pub(super) fn init(&mut self) -> (Event, Phase) {
        let (setup, variant) = (&self.setup, self.variant());
        let h = PerSide::new(|side| {
            let heuristic = &setup.tables[side].heuristic;
            Bound(heuristic.estimate(side.root(setup.problem), None).h)
        });
        let cutoffs = PerSide::new(|side| match variant {
            Variant::Tuned => Some(h.forward.max(h.backward)),
            _ => (variant.only_side() != Some(side.other())).then_some(h[side]),
        });
        self.progress.cutoffs = cutoffs;
        self.progress.frontier = PerSide::new(|side| u64::from(cutoffs[side].is_some()));
        (Event::Init { cutoffs }, Phase::Test)
    }

    pub(super) fn test(&self) -> (Event, Phase) {
        let (best, cutoff) = (self.progress.best, self.progress.highest_cutoff());
        let done = self.progress.may_stop();
        let phase = match self.variant() {
            _ if done => Phase::Finish,
            Variant::Bidirectional => Phase::Choose,
            _ if self.patterns.is_none() => {
                let holes = PatternTable::worth_building(&self.setup, &self.progress);
                holes.map_or(Phase::Iteration, Phase::Patterns)
            }
            _ => Phase::Iteration,
        };
        (Event::Test { best, cutoff, done }, phase)
    }

    /// Whether the next stride builds the pattern database, which is no iteration's work.
    pub fn builds_patterns_next(&self) -> bool {
        matches!(self.phase, Phase::Patterns(_))
    }

    pub(super) fn build_patterns(&mut self, holes: Pegs) -> (Event, Phase) {
        self.patterns = Some(Arc::new(PatternTable::new(&self.setup, holes)));
        (Event::Patterns { holes }, Phase::Iteration)
    }

    pub(super) fn choose(&mut self) -> (Event, Phase) {
        let (sizes, phase) = match self.variant() {
            Variant::Tuned => (self.progress.frontier, Phase::Layer),
            _ => (self.progress.latest_sizes(), Phase::Iteration),
        };
        let side = match sizes.forward <= sizes.backward {
            true => Side::Forward,
            false => Side::Backward,
        };
        self.side = side;
        self.progress.side = Some(side);
        (Event::Choose { side, sizes }, phase)
    }

    pub(super) fn begin_iteration(&mut self) -> (Event, Phase) {
        let side = (self.variant() != Variant::Tuned).then_some(self.side);
        let cutoff = self.progress.cutoffs[self.side].unwrap_or(Bound::INFINITE);
        let number = self.progress.iterations.len() as u32 + 1;
        self.progress.iterations.push(Arc::new(Iteration {
            number,
            side,
            cutoff,
            first_step: self.steps,
            previous: self.progress.latest_sizes(),
            layers: Vec::new(),
            best: self.progress.best,
            next: None,
            peak_bytes: 0,
        }));
        self.progress.side = side;
        self.peak_bytes = 0;
        let phase = if let Some(side) = side {
            self.fronts[side] = Front::new(&self.setup, side);
            self.progress.frontier[side] = 0;
            Phase::Layer
        } else {
            self.fronts = PerSide::new(|side| Front::unstarted(&self.setup, side));
            self.progress.frontier = PerSide::new(|_| 1);
            self.after_tuned_layer()
        };
        (
            Event::Iteration {
                number,
                side,
                cutoff,
            },
            phase,
        )
    }

    pub(super) fn end_iteration(&mut self) -> (Event, Phase) {
        let iteration = self.progress.iteration_mut();
        let (next, side) = (iteration.tally().least_cut, iteration.side);
        iteration.next = Some(next);
        for ran in Side::BOTH
            .into_iter()
            .filter(|ran| side != Some(ran.other()))
        {
            self.progress.cutoffs[ran] = Some(next);
        }
        let frontier = side.map_or(0, |side| self.progress.frontier[side]);
        let phase = match self.variant() {
            Variant::BreadthFirst => Phase::Finish,
            _ => Phase::Test,
        };
        (Event::IterationEnd { next, frontier }, phase)
    }

    pub(super) fn verdict(&self) -> Outcome {
        match (&self.solution, self.setup.refuted_by) {
            (Some(solution), _) => Outcome::Solved(solution.clone()),
            (None, Some(colouring)) => Outcome::Unsolvable(Refutation::PositionClass(colouring)),
            (None, None) if self.setup.problem.has_no_jump() => {
                Outcome::Unsolvable(Refutation::NoJump)
            }
            (None, None) => Outcome::Unsolvable(Refutation::Exhausted),
        }
    }

    pub(super) fn verdict_so_far(&self, early: bool) -> Outcome {
        match self.progress.may_stop() {
            true => self.verdict(),
            false
                if self.solution.is_none()
                    && !early
                    && self.setup.is_refuted_within(usize::MAX) =>
            {
                Outcome::Unsolvable(Refutation::Lookahead)
            }
            false => Outcome::GaveUp {
                at_least: self.progress.proved().0,
                best: self.solution.clone(),
                early,
            },
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) -> (Event, Phase) {
        if !self.runs.is_empty() {
            self.gather();
        }
        self.outcome = Some(outcome.clone());
        (Event::Finish { outcome }, Phase::Done)
    }
}
