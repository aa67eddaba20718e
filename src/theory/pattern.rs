//! Pattern databases: the exact cost of an easier game, in which only some of the holes matter.
//!
//! Every other hole is taken to be full or empty, whichever suits the jump. A real line of play is
//! then a line of the easier game too, with the same moves, so the easier cost is a lower bound.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Board, Hole, Pegs, Symmetry};

/// The moves needed to bring just these holes to their state in the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PatternTerm {
    pub holes: Pegs,
    pub moves: u8,
}

/// `kernel::PatternBuild` fills it.
pub struct PatternDatabase {
    pub board: &'static Board,
    /// By the bit that each has in a pattern's number.
    pub holes: Vec<Hole>,
    /// By pattern: the fewest moves to a goal's pattern.
    pub moves: Vec<u8>,
}

impl PatternDatabase {
    /// Every hole, in the order that a database should take them: the corners, which are hardest to clear,
    /// then the holes that their pegs pass and reach on their way in, a jump at a time.
    fn holes_by_worth(board: &Board) -> Vec<Hole> {
        let mut ranked: Vec<Hole> = board.corners.iter().collect();
        let (mut reached, mut newest) = (board.corners, board.corners);
        while !newest.is_empty() {
            let jumps = board.jumps.iter();
            let onward =
                jumps.filter(|jump| newest.contains(jump.from) && !reached.contains(jump.to));
            let (passed, landings): (Vec<Hole>, Vec<Hole>) =
                onward.map(|jump| (jump.over, jump.to)).unzip();
            newest = landings.iter().copied().collect();
            reached = reached | newest;
            for used in [passed, landings] {
                append_by(board, &mut ranked, &used, |hole| {
                    (
                        used.iter().filter(|&&each| each == hole).count(),
                        Reverse(board.remoteness(hole)),
                    )
                });
            }
        }
        let all: Vec<Hole> = board.holes.iter().collect();
        append_by(board, &mut ranked, &all, |hole| board.remoteness(hole));
        ranked
    }

    /// The first few of those holes, for each number of them that these symmetries leave whole.
    pub fn choices(board: &Board, symmetries: &[Symmetry]) -> Vec<Pegs> {
        let grow = |holes: &mut Pegs, hole| {
            *holes = holes.with(hole);
            Some(*holes)
        };
        let sets = PatternDatabase::holes_by_worth(board)
            .into_iter()
            .scan(Pegs::NONE, grow);
        sets.filter(|&holes| symmetries.iter().all(|each| each.pegs(holes) == holes))
            .collect()
    }

    /// The number of a position's pattern. That of two positions' XOR is the XOR of theirs.
    pub fn number(&self, pegs: Pegs) -> u32 {
        let bits = self.holes.iter().enumerate();
        bits.map(|(bit, &hole)| u32::from(pegs.contains(hole)) << bit)
            .sum()
    }

    pub fn term(&self, pegs: Pegs, moving: Option<Hole>) -> PatternTerm {
        let resting = self.moves[self.number(pegs) as usize];
        let saves = moving.is_some_and(|peg| self.can_end_below(resting, pegs, peg));
        PatternTerm {
            holes: self.holes.iter().copied().collect(),
            moves: resting - u8::from(saves),
        }
    }

    /// The move under way is free, and ends somewhere that its real jumps lead, so the least value
    /// there is a lower bound. That is at most one less than here, as those jumps are one move.
    fn can_end_below(&self, moves: u8, pegs: Pegs, peg: Hole) -> bool {
        let mut onward = self.board.legal_jumps(pegs).filter(|jump| jump.from == peg);
        onward.any(|jump| {
            let after = jump.toggle(pegs);
            self.moves[self.number(after) as usize] < moves
                || self.can_end_below(moves, after, jump.to)
        })
    }
}

/// Adds those of `holes` that are new, the greatest first, each with its images.
fn append_by<Worth: Ord>(
    board: &Board,
    ranked: &mut Vec<Hole>,
    holes: &[Hole],
    worth: impl Fn(Hole) -> Worth,
) {
    while let Some(&best) = holes
        .iter()
        .filter(|hole| !ranked.contains(hole))
        .max_by_key(|&&hole| worth(hole))
    {
        let images: Pegs = board
            .symmetries
            .iter()
            .map(|each| each.hole(best))
            .collect();
        ranked.extend(images.iter());
    }
}
