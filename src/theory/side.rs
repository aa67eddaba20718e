use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::goals;
use crate::puzzle::{Board, Hole, Jump, Pegs, Problem};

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

    /// The positions that this side sets out from. There is one, unless the goal is any hole.
    pub fn roots(self, problem: Problem) -> Vec<Pegs> {
        match self {
            Side::Forward => vec![problem.start()],
            Side::Backward => goals(problem),
        }
    }

    /// The jumps between this side's roots and a position with this many pegs.
    pub fn depth(self, problem: Problem, pegs: usize) -> usize {
        pegs.abs_diff(match self {
            Side::Forward => problem.start().len(),
            Side::Backward => problem.finish().peg_count(),
        })
    }

    /// The jumps or, backward, the un-jumps from a position, each pointing the way that its peg travels.
    pub fn jumps(self, board: &Board, pegs: Pegs) -> impl Iterator<Item = Jump> {
        board.jumps.iter().copied().filter(move |jump| {
            let passes = pegs.contains(jump.over) == (self == Side::Forward);
            pegs.contains(jump.from) && passes && !pegs.contains(jump.to)
        })
    }

    /// Whether the peg on `hole` could go on with its move.
    pub fn can_go_on(self, board: &Board, pegs: Pegs, hole: Hole) -> bool {
        self.jumps(board, pegs).any(|jump| jump.from == hole)
    }

    /// Under this sign, no pagoda's sum rises as the side plays.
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
    /// Forward wins a tie.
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
