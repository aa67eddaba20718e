//! Reads the names of boards and holes.

use std::str::FromStr;

use super::{Board, BoardId, Hole, Pegs, ProblemError};

impl FromStr for BoardId {
    type Err = ProblemError;

    fn from_str(name: &str) -> Result<Self, ProblemError> {
        let is_named = |id: &BoardId| id.name().eq_ignore_ascii_case(name.trim());
        let found = BoardId::ALL.into_iter().find(is_named);
        found.ok_or_else(|| ProblemError::unknown_board(name))
    }
}

impl Board {
    /// Reads the name of a hole on this board.
    pub fn hole(&self, name: &str) -> Result<Hole, ProblemError> {
        let hole = Hole::named(name.trim()).filter(|&hole| self.holes.contains(hole));
        hole.ok_or_else(|| ProblemError::unknown_hole(self.id, name))
    }

    /// Reads hole names separated by commas or spaces.
    pub fn pegs(&self, names: &str) -> Result<Pegs, ProblemError> {
        let names = names.split(|c: char| c == ',' || c.is_whitespace());
        let names = names.filter(|name| !name.is_empty());
        names.map(|name| self.hole(name)).collect()
    }
}
