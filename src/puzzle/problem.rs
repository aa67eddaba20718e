use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Board, BoardId, Hole, Pegs, Symmetry, counted};

/// A start position, with at least one peg and one empty hole, and the hole to finish on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedProblem")]
pub struct Problem {
    board: BoardId,
    start: Pegs,
    finish: Hole,
}

#[derive(Deserialize)]
struct UncheckedProblem {
    board: BoardId,
    start: Pegs,
    finish: Hole,
}

/// A problem as a link or the command line gives it. Whatever is left out is the board's standard.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProblemText<'a> {
    pub board: Option<&'a str>,
    pub vacate: Option<&'a str>,
    pub pegs: Option<&'a str>,
    pub finish: Option<&'a str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ProblemError {
    #[error("There is no board called \"{0}\". The boards are {names}.", names = BoardId::ALL.map(BoardId::name).join(", "))]
    UnknownBoard(String),
    #[error("The {board} board has no hole \"{name}\". A hole is a column letter and a row number, such as {example}.", example = .board.board().standard_vacancy)]
    UnknownHole { board: BoardId, name: String },
    #[error("Give either the hole to vacate or the list of pegs, not both.")]
    VacateAndPegs,
    #[error("The board is empty. Place at least one peg.")]
    EmptyBoard,
    #[error("The board is full, so no peg can jump. Leave at least one hole empty.")]
    FullBoard,
}

impl ProblemError {
    pub(super) fn unknown_board(name: &str) -> Self {
        ProblemError::UnknownBoard(excerpt(name))
    }

    pub(super) fn unknown_hole(board: BoardId, name: &str) -> Self {
        let name = excerpt(name);
        ProblemError::UnknownHole { board, name }
    }
}

/// Enough of a user's text to recognise it by, with nothing that a terminal would obey.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let visible = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let mut shown: String = text.chars().take(LONGEST).map(visible).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

impl Problem {
    pub fn new(board: BoardId, start: Pegs, finish: Hole) -> Result<Problem, ProblemError> {
        let holes = board.board().holes;
        if let Some(stray) = (start.with(finish) - holes).iter().next() {
            Err(ProblemError::unknown_hole(board, &stray.to_string()))
        } else if start.is_empty() {
            Err(ProblemError::EmptyBoard)
        } else if start == holes {
            Err(ProblemError::FullBoard)
        } else {
            Ok(Problem {
                board,
                start,
                finish,
            })
        }
    }

    pub fn standard(id: BoardId) -> Problem {
        let board = id.board();
        Problem {
            board: id,
            start: board.holes.without(board.standard_vacancy),
            finish: board.standard_finish,
        }
    }

    pub fn is_standard(self) -> bool {
        self == Problem::standard(self.board)
    }

    /// "d4 empty, finish on d4".
    pub fn start_and_finish(self) -> String {
        let start = match self.vacancy() {
            Some(hole) => format!("{hole} empty"),
            None => counted(self.start.len(), "peg"),
        };
        format!("{start}, finish on {}", self.finish)
    }

    pub fn has_no_jump(self) -> bool {
        self.board().legal_jumps(self.start).next().is_none()
    }

    pub fn board_id(self) -> BoardId {
        self.board
    }

    pub fn board(self) -> &'static Board {
        self.board.board()
    }

    pub fn start(self) -> Pegs {
        self.start
    }

    pub fn finish(self) -> Hole {
        self.finish
    }

    pub fn goal(self) -> Pegs {
        Pegs::only(self.finish)
    }

    /// The empty hole, if the start has only one.
    pub fn vacancy(self) -> Option<Hole> {
        (self.board().holes - self.start).single()
    }

    /// The symmetries that leave both the start and the goal as they are, the identity first.
    pub fn symmetries(self) -> Vec<Symmetry> {
        let mut symmetries = self.board().symmetries.clone();
        symmetries
            .retain(|s| s.pegs(self.start) == self.start && s.hole(self.finish) == self.finish);
        symmetries
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} board, {}",
            self.board.title(),
            self.start_and_finish()
        )
    }
}

impl TryFrom<UncheckedProblem> for Problem {
    type Error = ProblemError;

    fn try_from(unchecked: UncheckedProblem) -> Result<Self, ProblemError> {
        Problem::new(unchecked.board, unchecked.start, unchecked.finish)
    }
}

impl ProblemText<'_> {
    pub fn parse(self, default_board: BoardId) -> Result<Problem, ProblemError> {
        let id = self.board.map_or(Ok(default_board), str::parse)?;
        let board = id.board();
        let start = match (self.vacate, self.pegs) {
            (Some(_), Some(_)) => return Err(ProblemError::VacateAndPegs),
            (Some(name), None) => board.holes.without(board.hole(name)?),
            (None, Some(names)) => board.pegs(names)?,
            (None, None) => Problem::standard(id).start,
        };
        let finish = self.finish.map(|name| board.hole(name)).transpose()?;
        Problem::new(id, start, finish.unwrap_or(board.standard_finish))
    }
}
