//! The two directions of a search, and a pair of values indexed by direction.

use std::fmt;
use std::ops::{Index, IndexMut};

use lastpeg_puzzle::{Board, Hole, Jump, Pegs, Problem};
use serde::{Deserialize, Serialize};

use super::goals;

/// Which way the game is played: by jumps from the start, or by un-jumps from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Forward,
    Backward,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Forward, Side::Backward];

    #[must_use]
    pub fn other(self) -> Side {
        match self {
            Side::Forward => Side::Backward,
            Side::Backward => Side::Forward,
        }
    }

    /// Returns the positions that this side starts from. There is only one, except that the backward side may
    /// have several when the last peg may finish anywhere.
    pub fn roots(self, problem: Problem) -> Vec<Pegs> {
        match self {
            Side::Forward => vec![problem.start()],
            Side::Backward => goals(problem),
        }
    }

    /// Returns the number of jumps between this side's roots and a position with this many pegs.
    pub fn depth(self, problem: Problem, pegs: usize) -> usize {
        pegs.abs_diff(match self {
            Side::Forward => problem.start().len(),
            Side::Backward => problem.finish().peg_count(),
        })
    }

    /// Returns the legal jumps or, backward, un-jumps from a position. In both cases the peg travels from
    /// `from` to `to`.
    pub fn jumps(self, board: &Board, pegs: Pegs) -> impl Iterator<Item = Jump> {
        board.jumps.iter().copied().filter(move |jump| {
            let passes = pegs.contains(jump.over) == (self == Side::Forward);
            pegs.contains(jump.from) && passes && !pegs.contains(jump.to)
        })
    }

    /// Returns whether the peg on `hole` could continue its move.
    pub fn can_continue(self, board: &Board, pegs: Pegs, hole: Hole) -> bool {
        self.jumps(board, pegs).any(|jump| jump.from == hole)
    }

    /// Returns the factor, 1 or -1, that makes a pagoda's sum non-increasing as this side plays.
    pub fn sign(self) -> i32 {
        match self {
            Side::Forward => 1,
            Side::Backward => -1,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Side::Forward => "forward",
            Side::Backward => "backward",
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerSide<T> {
    pub forward: T,
    pub backward: T,
}

impl<T> PerSide<T> {
    pub fn new(mut value: impl FnMut(Side) -> T) -> Self {
        PerSide {
            forward: value(Side::Forward),
            backward: value(Side::Backward),
        }
    }
}

impl<T: Ord + Copy> PerSide<T> {
    /// Returns the side with the lesser value, or `Forward` on a tie.
    pub fn side_with_least(self) -> Side {
        match self.forward <= self.backward {
            true => Side::Forward,
            false => Side::Backward,
        }
    }

    pub fn higher(self) -> T {
        self.forward.max(self.backward)
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;
    fn index(&self, side: Side) -> &T {
        match side {
            Side::Forward => &self.forward,
            Side::Backward => &self.backward,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Forward => &mut self.forward,
            Side::Backward => &mut self.backward,
        }
    }
}
