//! Pattern databases: exact costs in a relaxed game, in which only some of the holes matter.
//!
//! A position's *pattern* is the state of those holes. Every other hole is taken to be full or empty,
//! whichever suits the jump. A real line of play is then also a line of the relaxed game, with the same
//! moves, so the relaxed cost is a lower bound.

use std::cmp::Reverse;

use lastpeg_puzzle::{Board, Hole, Pegs, Symmetry};
use serde::{Deserialize, Serialize};

/// The moves needed to bring just these holes to their state in the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PatternTerm {
    pub holes: Pegs,
    pub moves: u8,
}

/// The cost of every pattern in the relaxed game. `kernel::PatternBuild` computes the values.
pub struct PatternDatabase {
    pub board: &'static Board,
    /// The holes that matter. `holes[i]` is bit `i` of a pattern's number.
    pub holes: Vec<Hole>,
    /// The fewest moves to a goal's pattern, indexed by pattern number.
    pub moves: Vec<u8>,
}

impl PatternDatabase {
    /// Ranks all holes by how useful they are in a database. The corners come first, as they are hardest to
    /// clear. Then come the holes that corner pegs pass over and land on as they move inwards, one jump at a
    /// time.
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

    /// Returns the candidate sets of holes for a database, smallest first. They are the prefixes of the
    /// ranking of holes that every one of `symmetries` maps onto itself.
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

    /// Returns the number of a position's pattern. It is linear over XOR,
    /// `number(a ^ b) == number(a) ^ number(b)`, so a jump changes it by a fixed mask.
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

    /// Returns whether `peg` can continue its move to a position whose value is less than `moves`.
    ///
    /// The rest of the move costs nothing, so the bound in mid-move is the least value at any position where
    /// the move can end. That value is at most one less than the current one, because the jumps form one
    /// move.
    fn can_end_below(&self, moves: u8, pegs: Pegs, peg: Hole) -> bool {
        let mut onward = self.board.legal_jumps(pegs).filter(|jump| jump.from == peg);
        onward.any(|jump| {
            let after = jump.toggle(pegs);
            self.moves[self.number(after) as usize] < moves
                || self.can_end_below(moves, after, jump.to)
        })
    }
}

/// Appends the `holes` that are not yet ranked, in descending order of `worth`, each together with its
/// images.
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
