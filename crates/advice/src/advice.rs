//! The questions that a player can ask the coach, and their answers.

use lastpeg_puzzle::{Game, Jump, Pegs, Problem};
use lastpeg_search::Proof;
use serde::{Deserialize, Serialize};

use super::{Plan, Shortest};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    /// Asks what to play from the problem's start.
    Hint(Problem),
    /// Asks which legal jumps from the problem's start keep the goal reachable.
    Coach(Problem),
    /// Asks which jumps keep the goal reachable, and for a plan to play instead of the given losing jump.
    Alternatives(Problem, Jump),
    /// Asks for the last position of the game from which it could be won.
    Retreat(Game),
    /// Asks how to finish the game in the fewest moves.
    Shortest(Game),
    /// Asks which pegs can no longer be cleared from the problem's start.
    Stranded(Problem),
}

/// The answer to the [`Question`] variant of the same name.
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

/// The best result that can still be reached from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Goal,
    /// The goal is unreachable, but a single peg can be left on another hole.
    Elsewhere,
    /// No line of play leaves one peg. For a pattern goal, no line reaches the pattern.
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
    /// A complete line to the goal or, for `Elsewhere`, to a single peg. It is empty for other verdicts.
    pub line: Vec<Jump>,
    /// The proof that the goal is unreachable. An `Unknown` verdict has one if only the other holes are
    /// undecided.
    pub proof: Option<Proof>,
    /// Whether the search gave up for lack of memory.
    pub is_out_of_memory: bool,
}

/// Whether the goal can still be reached after a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum JumpVerdict {
    Safe,
    Losing,
    Undecided,
}

/// Brackets the point at which a game was lost. Each field is a number of jumps made, and the positions
/// between the two are undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retreat {
    pub last_winnable: Option<usize>,
    pub first_lost: Option<usize>,
}

impl Retreat {
    /// Returns the number, counted from 1, of the jump that lost the game, if that has been proved.
    pub fn losing_jump(self) -> Option<usize> {
        self.first_lost
            .filter(|&lost| self.last_winnable.is_some_and(|last| last + 1 == lost))
    }
}
