//! Position class: the three-colour argument.

use crate::puzzle::{Board, Colouring, Finish, Pegs, Problem};

impl Colouring {
    /// A colouring that proves the goal out of reach, if there is one.
    pub fn refuting(problem: Problem) -> Option<Colouring> {
        let mut colourings = Colouring::all(problem.board().lattice).iter().copied();
        colourings.find(|c| match problem.finish() {
            Finish::On(goal) => c.parities(problem.start()) != c.parities(goal),
            // One peg makes just one of the three counts odd.
            Finish::Any => c.parities(problem.start()) == 0,
        })
    }
}

/// What no jump can change about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionClass(u8);

impl PositionClass {
    pub fn of(board: &Board, pegs: Pegs) -> PositionClass {
        PositionClass(Colouring::class(board.lattice, pegs))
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
