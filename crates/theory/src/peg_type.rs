//! Peg types: a peg moves two holes at a time, so the parities of its column and row never change.

use std::fmt;

use lastpeg_puzzle::{Board, Hole, Pegs};
use serde::{Deserialize, Serialize};

/// One of the four combinations of an odd or even column with an odd or even row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PegType(u8);

impl PegType {
    pub const ALL: [PegType; 4] = [PegType(0), PegType(1), PegType(2), PegType(3)];

    pub fn of(hole: Hole) -> PegType {
        PegType((hole.x() % 2 + hole.y() % 2 * 2) as u8)
    }

    /// Returns the type's index in [`PegType::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Returns the members of `pegs` that are of this type.
    pub fn among(self, pegs: Pegs) -> Pegs {
        pegs.iter().filter(|&h| PegType::of(h) == self).collect()
    }

    pub fn can_capture(self, board: &Board, capturable: PegType) -> bool {
        let mut jumps = board.jumps.iter();
        jumps.any(|jump| PegType::of(jump.from) == self && PegType::of(jump.over) == capturable)
    }

    /// Returns the most pegs of this type that one move can capture, in any position. If there are too many
    /// paths to try, it returns the number of holes of this type that can be jumped over, which is an upper
    /// bound.
    pub fn most_captured(self, board: &Board) -> u8 {
        let mut hunt = TrailSearch {
            board,
            capturable: self.among(board.holes - board.corners),
            most: 0,
            steps_left: 50_000,
        };
        for from in board.holes.iter() {
            if PegType::of(from).can_capture(board, self) {
                hunt.follow(from, board.holes);
            }
        }
        hunt.most as u8
    }
}

/// A depth-first search over one peg's possible moves, for the move that captures the most pegs in `capturable`.
struct TrailSearch<'a> {
    board: &'a Board,
    capturable: Pegs,
    most: usize,
    steps_left: u32,
}

impl TrailSearch<'_> {
    /// Raises `most` to the most captures of any move that continues from `at`. `standing` holds the pegs
    /// that have not been captured yet.
    fn follow(&mut self, at: Hole, standing: Pegs) {
        self.steps_left = self.steps_left.saturating_sub(1);
        let captured = if self.steps_left == 0 {
            self.capturable
        } else {
            self.capturable - standing
        };
        self.most = self.most.max(captured.len());
        let jumps = &self.board.jumps;
        let first = jumps.partition_point(|jump| jump.from < at);
        for jump in jumps[first..].iter().take_while(|jump| jump.from == at) {
            if standing.contains(jump.over) && self.most < self.capturable.len() {
                self.follow(jump.to, standing.without(jump.over));
            }
        }
    }
}

/// A type prints as A, B, C or D.
impl fmt::Display for PegType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", char::from(b'A' + self.0))
    }
}
