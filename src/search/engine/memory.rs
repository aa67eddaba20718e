//! Keeps a search within its budget, and within what the system will give.

use super::{Phase, Search};
use crate::search::cores;
use crate::theory::PatternDatabase;

/// More than one block's children and their run can take.
const BLOCK_SCRATCH: u64 = 2 << 20;
/// For a merge's open pages, a solution's path and the like.
const SCRATCH: u64 = 2 << 20;
/// A block's events in full.
const DETAIL_SCRATCH: u64 = 4 << 20;

impl Search {
    /// What counts against the budget. Merging runs that a checkpoint shares needs their room over again.
    pub(in crate::search) fn bytes(&self) -> u64 {
        self.fronts.forward.bytes()
            + self.fronts.backward.bytes()
            + 2 * self.run_bytes()
            + self.pattern_bytes()
    }

    pub(in crate::search) fn run_bytes(&self) -> u64 {
        self.runs.iter().map(|run| run.bytes()).sum()
    }

    pub(in crate::search) fn pattern_bytes(&self) -> u64 {
        self.patterns.as_ref().map_or(0, |table| table.bytes)
    }

    /// What a clone takes.
    pub(in crate::search) fn overhead(&self) -> u64 {
        (8 << 10) + 2 * size_of_val(&self.runs[..]) as u64
    }

    /// The blocks to expand at once. The budget is checked only as each is taken in, so few near its end.
    pub(super) fn batch(&self) -> usize {
        let left = self.setup.options.memory.saturating_sub(self.bytes());
        (left / BLOCK_SCRATCH + 1).min(cores::batch() as u64) as usize
    }

    /// Whether the system has what the next stride needs, with this many blocks in it.
    pub(super) fn finds_room(&self, blocks: usize) -> bool {
        self.finds(0, blocks as u64 * BLOCK_SCRATCH)
    }

    /// The same for a stride that must be replayed and shown, while a checkpoint holds its runs.
    pub(in crate::search) fn finds_room_to_show(&self) -> bool {
        self.finds(self.run_bytes(), DETAIL_SCRATCH)
    }

    fn finds(&self, pages: u64, for_blocks: u64) -> bool {
        let scratch = match self.phase {
            Phase::Block => for_blocks,
            Phase::LayerEnd | Phase::Refuted | Phase::GiveUp { early: false } => 0,
            Phase::Patterns(holes) => {
                PatternDatabase::bytes(self.setup.problem.board(), holes.len())
            }
            _ => return true,
        };
        self.setup.pool.reserve(pages, SCRATCH + scratch)
    }

    /// Makes the next stride the last. The unmerged runs go, which leaves room to report.
    pub(in crate::search) fn run_out(&mut self) {
        self.runs.clear();
        self.edges.clear();
        if !self.progress.iterations.is_empty() {
            self.progress.iteration_mut().peak_bytes = self.peak_bytes;
        }
        if !matches!(self.phase, Phase::Refuted) {
            self.phase = Phase::GiveUp { early: true };
        }
    }
}
