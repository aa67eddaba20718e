//! The reasons why a text cannot be read as a solution.

use lastpeg_puzzle::{BoardId, Hole, Jump, ProblemError};
use thiserror::Error;

use super::MOST_BYTES;

const ADVICE: &str = "Write each as the hole it leaves and the hole it reaches, such as d2-d4.";

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotationError {
    #[error("This is over {} KiB, far longer than any solution or drawing, so it was not read.", MOST_BYTES / 1024)]
    TooLong,
    #[error("No jumps were found. {ADVICE}")]
    NoJumps,
    #[error("The link in this text cannot be opened. {0}")]
    BadLink(ProblemError),
    #[error(
        "Jump {} ({}{}) {}: {fault}.{}",
        .place.number,
        .place.written,
        .place.line.map(|line| format!(", line {line}")).unwrap_or_default(),
        if .fault.breaks_a_rule() { "is illegal" } else { "could not be read" },
        .notation.map(|name| format!(" It was read with {name}.")).unwrap_or_default()
    )]
    Faulty {
        place: Place,
        fault: Fault,
        /// The notation that the text was read with, or `None` if it is the site's own.
        notation: Option<&'static str>,
    },
    #[error(
        "The notation was not recognised: \"{start}\" looks like a move, but no known way of naming holes turns these moves into jumps on the {} board. {ADVICE}",
        .board.title()
    )]
    UnknownNotation { board: BoardId, start: String },
    #[error("The board drawn at line {line} is not one move on from {}.", if *.is_first { "this problem's start" } else { "the one before" })]
    Unreachable { line: usize, is_first: bool },
    #[error("Line {line} looks like part of a drawn board, but it does not fit the {} board's rows.", .board.title())]
    Misdrawn { line: usize, board: BoardId },
    #[error(
        "This is legal in two notations. With {} it begins {}, and with {} it begins {}. Write the holes by name to say which.",
        .0[0].0, .0[0].1, .0[1].0, .0[1].1
    )]
    Ambiguous([(&'static str, Jump); 2]),
}

/// Where a jump stands in the text. Jumps and lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub number: usize,
    pub written: String,
    /// The jump's line, or `None` if the moves came from a link.
    pub line: Option<usize>,
}

/// Why a jump cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    #[error("the {} board has no hole \"{}\"", .0.title(), .1)]
    NoSuchHole(BoardId, String),
    #[error("it has no hole to land in")]
    NoLanding,
    #[error("it has no hole to start from")]
    NoStart,
    #[error("{0} and {1} are not two holes apart on a line of play")]
    NotInLine(Hole, Hole),
    #[error("from {0}, that leads off the board")]
    OffTheBoard(Hole),
    #[error("it passes over {over}, not {named}")]
    WrongCapture { over: Hole, named: Hole },
    #[error("there is no peg on {0}")]
    NoPeg(Hole),
    #[error("{0} is not empty")]
    Occupied(Hole),
    #[error("there is no peg on {0} to jump over")]
    NothingToJump(Hole),
    #[error("one peg is left, so the game is over. Give one solution at a time")]
    GameOver,
}

impl Fault {
    /// Whether the jump was understood, and so may be called illegal.
    pub(super) fn breaks_a_rule(&self) -> bool {
        !matches!(
            self,
            Fault::NoSuchHole(..) | Fault::NoLanding | Fault::NoStart
        )
    }

    /// Whether the jump exists on the board and only the pegs forbid it, which suggests that the
    /// text was read the right way.
    pub(super) fn is_about_pegs(&self) -> bool {
        matches!(
            self,
            Fault::NoPeg(_) | Fault::Occupied(_) | Fault::NothingToJump(_) | Fault::GameOver
        )
    }
}

impl NotationError {
    /// Adapts the error to a link's `moves`, by removing its line number.
    #[must_use]
    pub fn in_a_link(mut self) -> NotationError {
        if let NotationError::Faulty { place, .. } = &mut self {
            place.line = None;
        }
        self
    }
}
