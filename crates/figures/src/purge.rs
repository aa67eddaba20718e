//! Tracks a reader's progress through a purge exercise.

use lastpeg_puzzle::{Board, BoardId, Jump, Pegs, Problem};

/// An exercise whose aim is to clear a block of pegs and leave every other peg where it began.
#[derive(Clone, Debug, PartialEq)]
pub struct Purge {
    board: BoardId,
    start: Pegs,
    pub block: Pegs,
    /// The sequence of jumps that the page teaches.
    line: Vec<Jump>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PurgeProgress {
    Done,
    /// The purge can still be finished, starting with this jump.
    Next(Jump),
    Spoiled,
}

impl Purge {
    pub(super) fn new(problem: Problem, block: Pegs, line: Vec<Jump>) -> Self {
        Self {
            board: problem.board_id(),
            start: problem.start(),
            block,
            line,
        }
    }

    pub fn line(&self) -> &[Jump] {
        &self.line
    }

    /// The pegs that must be back in place at the end.
    pub fn catalyst(&self) -> Pegs {
        self.start - self.block
    }

    /// Returns the state of the purge at `pegs`. Any order of jumps that works is accepted, but the taught
    /// jump is suggested where possible.
    pub fn progress(&self, pegs: Pegs) -> PurgeProgress {
        if pegs == self.catalyst() {
            return PurgeProgress::Done;
        }
        let board: &Board = self.board.board();
        let made = self.start.len() - pegs.len();
        let taught = self.line.get(made).filter(|jump| jump.is_legal(pegs));
        let mut jumps = taught.copied().into_iter().chain(board.legal_jumps(pegs));
        let works = |jump: &Jump| self.progress(jump.toggle(pegs)) != PurgeProgress::Spoiled;
        jumps
            .find(works)
            .map_or(PurgeProgress::Spoiled, PurgeProgress::Next)
    }
}
