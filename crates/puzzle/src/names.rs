//! Reads the names of boards, lattices, holes and finishes.

use std::str::FromStr;

use super::{Board, BoardId, Finish, Hole, Lattice, Pegs, ProblemError, excerpt};

impl FromStr for BoardId {
    type Err = ProblemError;

    fn from_str(text: &str) -> Result<Self, ProblemError> {
        let is_called = |name: &str| name.eq_ignore_ascii_case(text.trim());
        match BoardId::NAMED
            .into_iter()
            .find(|id| id.name().is_some_and(is_called))
        {
            Some(id) => Ok(id),
            None if is_called("french") => Ok(BoardId::European),
            None => Err(ProblemError::unknown_board(text)),
        }
    }
}

impl FromStr for Lattice {
    type Err = ProblemError;

    fn from_str(name: &str) -> Result<Self, ProblemError> {
        let is_named = |lattice: &Lattice| lattice.name().eq_ignore_ascii_case(name.trim());
        let found = Lattice::ALL.into_iter().find(is_named);
        found.ok_or_else(|| ProblemError::UnknownLattice(excerpt(name)))
    }
}

impl Board {
    /// Reads the name of a hole on this board, or its number in reading order, counted from 1.
    pub fn hole(&self, name: &str) -> Result<Hole, ProblemError> {
        let numbered = || {
            self.holes
                .iter()
                .nth(name.trim().parse::<usize>().ok()?.checked_sub(1)?)
        };
        let hole = Hole::named(name.trim()).filter(|&hole| self.holes.contains(hole));
        hole.or_else(numbered)
            .ok_or_else(|| ProblemError::unknown_hole(self.id, name))
    }

    /// Reads holes separated by commas or spaces.
    pub fn pegs(&self, names: &str) -> Result<Pegs, ProblemError> {
        let names = names.split(|c: char| c == ',' || c.is_whitespace());
        let names = names.filter(|name| !name.is_empty());
        names.map(|name| self.hole(name)).collect()
    }

    /// Reads holes as [`Board::pegs`] does, but rejects an empty list.
    pub(super) fn some_holes(&self, names: &str) -> Result<Pegs, ProblemError> {
        let holes = Some(self.pegs(names)?).filter(|holes| !holes.is_empty());
        holes.ok_or_else(|| ProblemError::unknown_hole(self.id, names))
    }

    /// Reads `any`, or the holes to be left filled.
    pub fn finish(&self, text: &str) -> Result<Finish, ProblemError> {
        match text.trim().eq_ignore_ascii_case("any") {
            true => Ok(Finish::Any),
            false => self.some_holes(text).map(Finish::On),
        }
    }
}
