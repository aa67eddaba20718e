//! Settles whether one problem can be won.
//!
//! Theory goes first. Then a beam, four times wider each round, takes turns with an exhaustive
//! search from both ends. The beam aims at the edge of the backward search, so each helps the other.

use serde::{Deserialize, Serialize};

use super::beam::Beam;
use super::layers::Layers;
use super::scales::{Scales, Weights};
use crate::puzzle::{Jump, Packed, Packing, Problem};
use crate::theory::{Colouring, Pagoda, PagodaChoice, PegType, PerSide, Side};

/// Why a problem cannot be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proof {
    Class(Colouring),
    Pagoda(Pagoda),
    /// The number of positions that the search went through, from both ends.
    Exhausted(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Vec<Jump>),
    Lost(Proof),
}

/// Position class, a count of one type of peg, or any other pagoda: whichever is simplest to see.
pub fn refute_by_theory(problem: Problem) -> Option<Proof> {
    let (board, start, goal) = (problem.board(), problem.start(), problem.goal());
    Colouring::refuting(problem).map(Proof::Class).or_else(|| {
        let count = Pagoda::counting(board, PegType::of(problem.finish()));
        let count = (count.sum(start) < count.sum(goal)).then_some(count);
        count
            .or_else(|| Pagoda::refuting(board, start, goal))
            .map(Proof::Pagoda)
    })
}

pub struct Reach {
    problem: Problem,
    scales: Scales,
    ends: PerSide<Layers>,
    /// What the other side's edge allows each side.
    limits: PerSide<Weights>,
    beam: Beam,
    /// Positions that the exhaustive search may expand before the next beam.
    allowance: usize,
}

impl Reach {
    const FIRST_WIDTH: usize = 16;
    const WIDEST: usize = 1 << 16;
    const POSITIONS_PER_WIDTH: usize = 30;
    const POSITIONS_PER_STEP: usize = 4096;

    pub fn new(problem: Problem) -> Reach {
        let packing = Packing::of(problem.board_id());
        let root = |side: Side| packing.pack(side.root(problem));
        let mut reach = Reach {
            problem,
            scales: scales(problem, Self::FIRST_WIDTH).expect("the first round has pagodas"),
            ends: PerSide::new(|side| Layers::new(side, root(side))),
            limits: PerSide::default(),
            beam: Beam::new(packing, root(Side::Forward), Self::FIRST_WIDTH),
            allowance: Self::FIRST_WIDTH * Self::POSITIONS_PER_WIDTH,
        };
        Side::BOTH
            .into_iter()
            .for_each(|side| reach.set_limit(side));
        reach
    }

    /// The positions that the exhaustive search holds.
    fn positions(&self) -> usize {
        self.ends.forward.positions() + self.ends.backward.positions()
    }

    pub fn bytes(&self) -> u64 {
        self.ends.forward.bytes() + self.ends.backward.bytes() + self.beam.layers.bytes()
    }

    /// Works for a short while. Returns the number of positions expanded, and the outcome once it is known.
    pub fn step(&mut self) -> (usize, Option<Outcome>) {
        if self.is_short_of_goal(&self.beam.layers) {
            let work = self.beam.layers.edge().len();
            self.beam.descend(&self.scales, self.limits.forward);
            (work, self.win_through(&self.beam.layers))
        } else if !self.is_short_of_goal(&self.ends.forward) || self.ends.backward.edge().is_empty()
        {
            let lost = Outcome::Lost(Proof::Exhausted(self.positions()));
            (0, self.win_through(&self.ends.forward).or(Some(lost)))
        } else if self.allowance > 0 || self.beam.width == Self::WIDEST {
            (self.exhaust(), None)
        } else {
            self.widen();
            (0, None)
        }
    }

    /// Whether a forward search is alive, and has jumps to go before it is level with the backward edge.
    fn is_short_of_goal(&self, forward: &Layers) -> bool {
        let jumps = self.problem.start().len() - 1;
        forward.depth() + self.ends.backward.depth() < jumps && !forward.edge().is_empty()
    }

    fn exhaust(&mut self) -> usize {
        let PerSide { forward, backward } = &self.ends;
        let forward_is_smaller = forward.edge().len() <= backward.edge().len();
        let side = if !forward.is_between_layers()
            || (backward.is_between_layers() && forward_is_smaller)
        {
            Side::Forward
        } else {
            Side::Backward
        };
        let work = self.ends[side].grow(&self.scales, self.limits[side], Self::POSITIONS_PER_STEP);
        self.allowance = self.allowance.saturating_sub(work);
        if self.ends[side].is_between_layers() {
            self.set_limit(side.other());
        }
        work
    }

    fn widen(&mut self) {
        let (packing, width) = (self.scales.packing, 4 * self.beam.width);
        self.beam = Beam::new(packing, packing.pack(self.problem.start()), width);
        self.allowance = width * Self::POSITIONS_PER_WIDTH;
        if let Some(scales) = scales(self.problem, width) {
            self.scales = scales;
            Side::BOTH.into_iter().for_each(|side| self.set_limit(side));
        }
    }

    fn set_limit(&mut self, side: Side) {
        self.limits[side] = self.scales.limit(side, self.ends[side.other()].edge());
    }

    fn win_through(&self, forward: &Layers) -> Option<Outcome> {
        if self.is_short_of_goal(forward) {
            return None;
        }
        let packing = self.scales.packing;
        let meeting = forward.meeting(&self.ends.backward)?;
        let mut positions = forward.way_home(packing, meeting);
        positions.reverse();
        positions.extend(&self.ends.backward.way_home(packing, meeting)[1..]);
        let jump_between = |pair: &[Packed]| {
            let (before, after) = (packing.unpack(pair[0]), packing.unpack(pair[1]));
            let jump = packing
                .board
                .legal_jumps(before)
                .find(|jump| jump.toggle(before) == after);
            jump.expect("neighbours on a way are one jump apart")
        };
        Some(Outcome::Won(
            positions.windows(2).map(jump_between).collect(),
        ))
    }
}

/// Better pagodas for the rounds that change them. Choosing well takes longer than most hints do.
fn scales(problem: Problem, width: usize) -> Option<Scales> {
    let (sample, programs) = match width {
        Reach::FIRST_WIDTH => (8, 1),
        256 => (64, 2),
        4096 => (400, 12),
        _ => return None,
    };
    let mut pagodas = PegType::ALL
        .map(|peg_type| Pagoda::counting(problem.board(), peg_type))
        .to_vec();
    let most = Scales::MOST_PAGODAS - pagodas.len();
    pagodas.extend(
        PagodaChoice {
            most,
            sample,
            programs,
        }
        .choose(problem),
    );
    Some(Scales::new(Packing::of(problem.board_id()), &pagodas))
}
