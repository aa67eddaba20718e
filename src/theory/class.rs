//! Position class: the three-colour argument.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Board, Finish, Hole, Lattice, Pegs, Problem};

/// A way to paint the holes in three colours so that every jump touches one hole of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colouring {
    /// By column plus row: stripes that rise to the right.
    Rising,
    /// By column minus row: stripes that fall to the right.
    Falling,
}

impl Colouring {
    /// The colourings that hold on a board. A triangle has a line of play along the falling stripes.
    pub fn all(board: &Board) -> &'static [Colouring] {
        match board.lattice {
            Lattice::Square => &[Colouring::Rising, Colouring::Falling],
            Lattice::Triangular => &[Colouring::Rising],
        }
    }

    /// A colouring that proves the goal out of reach, if there is one.
    pub fn refuting(problem: Problem) -> Option<Colouring> {
        let mut colourings = Colouring::all(problem.board()).iter().copied();
        colourings.find(|c| match problem.finish() {
            Finish::On(goal) => c.parities(problem.start()) != c.parities(goal),
            // One peg makes just one of the three counts odd.
            Finish::Any => c.parities(problem.start()) == 0,
        })
    }

    /// 0, 1 or 2.
    pub fn colour(self, hole: Hole) -> usize {
        let stripe = match self {
            Colouring::Rising => hole.x() + hole.y(),
            Colouring::Falling => hole.x() - hole.y(),
        };
        stripe.rem_euclid(3) as usize
    }

    /// The pegs on each colour.
    pub fn counts(self, pegs: Pegs) -> [usize; 3] {
        [0, 1, 2].map(|colour| pegs.iter().filter(|&h| self.colour(h) == colour).count())
    }

    /// A jump changes each count by one, so the parities of their sums never change.
    fn parities(self, pegs: Pegs) -> u8 {
        let [a, b, c] = self.counts(pegs);
        ((a + b) % 2 * 2 + (b + c) % 2) as u8
    }
}

/// What no jump can change about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionClass(u8);

impl PositionClass {
    pub fn of(board: &Board, pegs: Pegs) -> PositionClass {
        let colourings = Colouring::all(board).iter();
        PositionClass(colourings.fold(0, |class, c| class << 2 | c.parities(pegs)))
    }

    /// The holes on which a last peg would be in this class.
    pub fn finishes(self, board: &Board) -> Pegs {
        let holes = board.holes.iter();
        holes
            .filter(|&hole| PositionClass::of(board, Pegs::only(hole)) == self)
            .collect()
    }
}

/// Every position that wins. For any hole, they are those that position class allows, if it allows some.
pub fn goals(problem: Problem) -> Vec<Pegs> {
    let board = problem.board();
    match problem.finish() {
        Finish::On(goal) => vec![goal],
        Finish::Any => {
            let allowed = PositionClass::of(board, problem.start()).finishes(board);
            let holes = if allowed.is_empty() {
                board.holes
            } else {
                allowed
            };
            holes.iter().map(Pegs::only).collect()
        }
    }
}
