//! Describes one look-up in a pattern database, for the figure that explains them.

use std::cmp::Ordering;
use std::fmt;

use lastpeg_puzzle::{Pegs, Problem, counted, thousands};
use lastpeg_theory::{Heuristic, PatternDatabase, Side, Terms};

/// A pattern database's entry for one position. `usual` is the default heuristic's value, for comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PatternLookUp {
    pub holes: Pegs,
    pub entry: u32,
    pub moves: u8,
    pub usual: u8,
}

impl PatternLookUp {
    pub fn new(problem: Problem, database: &PatternDatabase, pegs: Pegs) -> PatternLookUp {
        let term = database.term(pegs, None);
        PatternLookUp {
            holes: term.holes,
            entry: database.number(pegs),
            moves: term.moves,
            usual: Heuristic::new(problem, Side::Forward, Terms::ALL)
                .estimate(pegs, None)
                .h,
        }
    }
}

impl fmt::Display for PatternLookUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (entry, moves) = (
            thousands(self.entry.into()),
            counted(self.moves.into(), "move"),
        );
        let size = thousands(1 << self.holes.len());
        write!(
            f,
            "As binary digits, the tinted holes spell entry {entry} in a table of {size}. It says {moves}. "
        )?;
        match self.moves.cmp(&self.usual) {
            Ordering::Greater => write!(
                f,
                "That is {} more than the usual h.",
                self.moves - self.usual
            ),
            Ordering::Equal => f.write_str("The usual h says the same."),
            Ordering::Less => f.write_str("The usual h says more, so the search takes that."),
        }
    }
}
