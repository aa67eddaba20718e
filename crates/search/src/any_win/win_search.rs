//! Decides whether a problem can be won.
//!
//! Callers try [`refute_by_theory`] first, which needs no search. [`WinSearch`] then alternates between a
//! beam search, which is four times wider each round, and an exhaustive search from both ends. The beam
//! only has to reach the backward search's newest layer, so it gains from the exhaustive search's progress.
//!
//! It ends with a win, which need not be a shortest one, or with a proof that there is none. It has no
//! limits of its own: the caller stops calling `step` when its time or memory is spent.
//!
//! ```
//! use lastpeg_puzzle::{BoardId, Problem};
//! use lastpeg_search::{WinSearch, Winnability};
//!
//! let mut search = WinSearch::new(Problem::standard(BoardId::Triangle));
//! let answer = std::iter::repeat_with(|| search.step().1).flatten().next();
//! // Each jump takes one of the 14 pegs.
//! assert!(matches!(answer, Some(Winnability::Won(jumps)) if jumps.len() == 13));
//! ```

use lastpeg_kernel::{Packed, Packing, PagodaChoice, PagodaLanes, PagodaSums};
use lastpeg_puzzle::{Jump, Problem};
use lastpeg_theory::refuting_colouring;
use lastpeg_theory::{Colouring, Pagoda, PegType, PerSide, Side, goals};
use serde::{Deserialize, Serialize};

use super::beam::Beam;
use super::layers::Layers;
use super::pruned_jumps::PrunedJumps;

/// Why a problem cannot be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proof {
    Class(Colouring),
    Pagoda(Pagoda),
    /// An exhaustive search from both ends found no win. It stored this many positions.
    Exhausted(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Winnability {
    Won(Vec<Jump>),
    Lost(Proof),
}

/// Tries to prove a problem unsolvable without searching. It tries the simplest proofs first: position
/// class, then a count of one type of peg, then any other pagoda.
pub fn refute_by_theory(problem: Problem) -> Option<Proof> {
    let (board, start, goals) = (problem.board(), problem.start(), goals(problem));
    refuting_colouring(problem).map(Proof::Class).or_else(|| {
        let mut counts = PegType::ALL
            .iter()
            .map(|&peg_type| Pagoda::counting(board, peg_type));
        counts
            .find(|count| count.sum(start) < count.least_sum(&goals))
            .or_else(|| Pagoda::refuting(board, start, &goals))
            .map(Proof::Pagoda)
    })
}

/// A resumable search for any win. Call [`WinSearch::step`] until it gives an answer.
pub struct WinSearch {
    problem: Problem,
    jumps: PrunedJumps,
    ends: PerSide<Layers>,
    /// Each side's pagoda floors, which come from the other side's newest layer.
    floors: PerSide<PagodaSums>,
    beam: Beam,
    /// The number of positions that the exhaustive search may still expand before the next beam search
    /// starts.
    allowance: usize,
}

impl WinSearch {
    const FIRST_WIDTH: usize = 16;
    const WIDEST: usize = 1 << 16;
    const POSITIONS_PER_WIDTH: usize = 30;
    const POSITIONS_PER_STEP: usize = 4096;

    pub fn new(problem: Problem) -> WinSearch {
        let packing = Packing::of(problem.board_id());
        let roots = |side: Side| {
            side.roots(problem)
                .into_iter()
                .map(|root| packing.pack(root))
        };
        let mut search = WinSearch {
            problem,
            jumps: pruned_jumps(problem, Self::FIRST_WIDTH).expect("the first round has pagodas"),
            ends: PerSide::new(|side| Layers::new(side, roots(side).collect())),
            floors: PerSide::default(),
            beam: Beam::new(packing, packing.pack(problem.start()), Self::FIRST_WIDTH),
            allowance: Self::FIRST_WIDTH * Self::POSITIONS_PER_WIDTH,
        };
        Side::BOTH
            .into_iter()
            .for_each(|side| search.set_floor(side));
        search
    }

    /// Returns the number of positions that the exhaustive search holds.
    fn positions(&self) -> usize {
        self.ends.forward.positions() + self.ends.backward.positions()
    }

    pub fn bytes(&self) -> u64 {
        self.ends.forward.bytes() + self.ends.backward.bytes() + self.beam.layers.bytes()
    }

    /// Works for a short while. Returns the number of positions expanded, and the outcome once it is known.
    pub fn step(&mut self) -> (usize, Option<Winnability>) {
        if self.is_short_of_goal(&self.beam.layers) {
            let work = self.beam.layers.newest().len();
            self.beam.descend(&self.jumps, self.floors.forward);
            (work, self.win_through(&self.beam.layers))
        } else if !self.is_short_of_goal(&self.ends.forward)
            || self.ends.backward.newest().is_empty()
        {
            let lost = Winnability::Lost(Proof::Exhausted(self.positions()));
            (0, self.win_through(&self.ends.forward).or(Some(lost)))
        } else if self.allowance > 0 || self.beam.width == Self::WIDEST {
            (self.exhaust(), None)
        } else {
            self.widen();
            (0, None)
        }
    }

    /// Returns whether a forward search still has positions to expand, and has not yet reached the peg
    /// count of the backward search's newest layer.
    fn is_short_of_goal(&self, forward: &Layers) -> bool {
        let jumps = self.problem.jump_count();
        forward.depth() + self.ends.backward.depth() < jumps && !forward.newest().is_empty()
    }

    fn exhaust(&mut self) -> usize {
        let PerSide { forward, backward } = &self.ends;
        let forward_is_smaller = forward.newest().len() <= backward.newest().len();
        let side = if !forward.is_between_layers()
            || (backward.is_between_layers() && forward_is_smaller)
        {
            Side::Forward
        } else {
            Side::Backward
        };
        let work = self.ends[side].grow(&self.jumps, self.floors[side], Self::POSITIONS_PER_STEP);
        self.allowance = self.allowance.saturating_sub(work);
        if self.ends[side].is_between_layers() {
            self.set_floor(side.other());
        }
        work
    }

    fn widen(&mut self) {
        let (packing, width) = (self.jumps.packing, 4 * self.beam.width);
        self.beam = Beam::new(packing, packing.pack(self.problem.start()), width);
        self.allowance = width * Self::POSITIONS_PER_WIDTH;
        if let Some(jumps) = pruned_jumps(self.problem, width) {
            self.jumps = jumps;
            Side::BOTH.into_iter().for_each(|side| self.set_floor(side));
        }
    }

    fn set_floor(&mut self, side: Side) {
        self.floors[side] = self.jumps.floor(side, self.ends[side.other()].newest());
    }

    fn win_through(&self, forward: &Layers) -> Option<Winnability> {
        if self.is_short_of_goal(forward) {
            return None;
        }
        let packing = self.jumps.packing;
        let meeting = forward.meeting(&self.ends.backward)?;
        let mut positions = forward.path_to_root(packing, meeting);
        positions.reverse();
        positions.extend(&self.ends.backward.path_to_root(packing, meeting)[1..]);
        let jump_between = |pair: &[Packed]| {
            let (before, after) = (packing.unpack(pair[0]), packing.unpack(pair[1]));
            let jump = packing
                .board
                .legal_jumps(before)
                .find(|jump| jump.toggle(before) == after);
            jump.expect("neighbours on a way are one jump apart")
        };
        Some(Winnability::Won(
            positions.windows(2).map(jump_between).collect(),
        ))
    }
}

/// Chooses pagodas for the round whose beam has this `width`, or returns `None` if that round keeps the
/// previous ones. Choosing well takes longer than most hints do, so only later rounds spend more on it.
fn pruned_jumps(problem: Problem, width: usize) -> Option<PrunedJumps> {
    let (sample, programs) = match width {
        WinSearch::FIRST_WIDTH => (8, 1),
        256 => (64, 2),
        4096 => (400, 12),
        _ => return None,
    };
    let counts = PegType::ALL.map(|peg_type| Pagoda::counting(problem.board(), peg_type));
    let choice = PagodaChoice {
        sample,
        programs,
        ..PagodaChoice::for_pruning(problem)
    };
    let lanes = PagodaLanes::new(&counts, &choice.choose(problem));
    Some(PrunedJumps::new(Packing::of(problem.board_id()), &lanes))
}
