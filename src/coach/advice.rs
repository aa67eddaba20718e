//! What a player can ask, and the answers.

use serde::{Deserialize, Serialize};

use super::{Plan, Shortest};
use crate::puzzle::{Game, Jump, Pegs, Problem};
use crate::search::Proof;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    /// What to play from the problem's start.
    Hint(Problem),
    /// How each legal jump from the problem's start would leave the goal.
    Coach(Problem),
    /// The same, and what to play in place of this jump, which loses.
    Alternatives(Problem, Jump),
    /// Where the game could last be won.
    Retreat(Game),
    /// How to finish the game in the fewest moves.
    Shortest(Game),
    /// Which pegs can no longer be cleared from the problem's start.
    Stranded(Problem),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Advice {
    Hint(Hint),
    Coach(Vec<(Jump, JumpVerdict)>),
    Alternatives(Vec<(Jump, JumpVerdict)>, Option<Plan>),
    Retreat(Retreat),
    Shortest(Shortest),
    Stranded(Option<Pegs>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Goal,
    /// The goal is gone, but a single peg can be left on another hole.
    Elsewhere,
    /// One peg is impossible or, if the goal is a pattern, that is.
    Lost,
    Unknown,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Goal => "goal",
            Verdict::Elsewhere => "elsewhere",
            Verdict::Lost => "lost",
            Verdict::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub verdict: Verdict,
    /// A whole line to the goal or to one peg, if the verdict is that there is one.
    pub line: Vec<Jump>,
    /// Why the goal is gone. An unknown verdict may have this much.
    pub proof: Option<Proof>,
    /// An unknown verdict is for want of memory, not of time.
    pub is_out_of_memory: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum JumpVerdict {
    Safe,
    Losing,
    Undecided,
}

/// Places in a game, as numbers of jumps made. Any between the two are undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retreat {
    pub last_winnable: Option<usize>,
    pub first_lost: Option<usize>,
}

impl Retreat {
    /// The number, from 1, of the jump that lost the game, if one is proved to have.
    pub fn losing_jump(self) -> Option<usize> {
        self.first_lost
            .filter(|&lost| self.last_winnable.is_some_and(|last| last + 1 == lost))
    }
}
