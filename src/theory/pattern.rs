//! Pattern databases: the exact cost of an easier game, in which only some of the holes matter.
//!
//! Every other hole is taken to be full or empty, whichever suits the jump. A real line of play is
//! then a line of the easier game too, with the same moves, so the easier cost is a lower bound.

use serde::{Deserialize, Serialize};

use super::goals;
use crate::puzzle::{Board, Hole, Jump, Pegs, Problem, set_bits};

/// A set of patterns, a bit for each.
type Patterns = Vec<u64>;
/// The bits of a pattern's number that choose a bit within a word.
const WORD_BITS: usize = 6;

/// The moves needed to bring just these holes to their state in the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PatternTerm {
    pub holes: Pegs,
    pub moves: u8,
}

pub struct PatternDatabase {
    holes: Pegs,
    /// By [`Hole::index`]: what a peg there adds to a pattern's number.
    values: [u32; Hole::COUNT],
    /// By pattern: the fewest moves to the goal's pattern.
    moves: Vec<u8>,
    /// By [`Hole::index`]: the patterns in which a move under way at that hole saves one of them.
    saving: Vec<Patterns>,
}

/// One jump, applied to 64 patterns at a time.
struct Transition {
    from: usize,
    to: usize,
    /// The jump's bits in a word's place, and their values before it is made.
    word_bits: usize,
    word_before: usize,
    /// The patterns within a word that allow the jump, and how far it moves them.
    allowed: u64,
    rotation: u32,
}

impl PatternDatabase {
    /// The holes where clearing the board is hardest: the corners, the holes that their pegs must jump
    /// to get inside and, if there is room among the `most`, the holes where they land.
    pub fn rim(board: &Board, most: usize) -> Option<Pegs> {
        let is_inward = |j: &&Jump| board.corners.contains(j.from) && !board.corners.contains(j.to);
        let inward = board.jumps.iter().filter(is_inward);
        let passed = board.corners | inward.clone().map(|jump| jump.over).collect();
        let reached = passed | inward.map(|jump| jump.to).collect();
        [reached, passed].into_iter().find(|rim| rim.len() <= most)
    }

    /// What a database over this many holes takes.
    pub fn bytes(board: &Board, holes: usize) -> u64 {
        (8 + board.holes.len() as u64) << holes >> 3
    }

    /// A breadth-first search back from the goal, a move at a time, on sets of patterns.
    pub fn new(problem: Problem, holes: Pegs) -> PatternDatabase {
        let board = problem.board();
        let words = 1 << holes.len().saturating_sub(WORD_BITS);
        let patterns = |wanted: bool| vec![0; if wanted { words } else { 0 }];
        let is_hole = |index| board.holes.iter().any(|hole| hole.index() == index);
        let mut database = PatternDatabase {
            holes,
            values: values(board, holes),
            moves: vec![0; words * 64],
            saving: (0..Hole::COUNT).map(is_hole).map(patterns).collect(),
        };
        let transition = |&jump: &Jump| Transition::new(&database, jump);
        let transitions: Vec<Transition> = board.jumps.iter().map(transition).collect();

        let mut reached = patterns(true);
        for goal in goals(problem) {
            let target = database.number(goal) as usize;
            reached[target / 64] |= 1 << (target % 64);
        }
        for moves in 1.. {
            database.spread(&transitions, &reached);
            if !database.record(moves, &mut reached) {
                break;
            }
        }
        database
    }

    /// Marks, for each hole, the new patterns from which a move at that hole ends in a reached one.
    fn spread(&mut self, transitions: &[Transition], reached: &Patterns) {
        let mut stale = [true; Hole::COUNT];
        while let Some(to) = stale.iter().position(|&stale| stale) {
            for to in to..Hole::COUNT {
                if !std::mem::take(&mut stale[to]) {
                    continue;
                }
                for jump in transitions.iter().filter(|jump| jump.to == to) {
                    let ends = self.saving.get_disjoint_mut([jump.from, jump.to]);
                    let [before, after] = ends.expect("a jump leaves its hole");
                    stale[jump.from] |= jump.pull(before, after, reached);
                }
            }
        }
    }

    /// Gives `moves` to the patterns just marked. If there are none, the rest can never be solved,
    /// and any value is a lower bound for them.
    #[inline(never)]
    fn record(&mut self, moves: u8, reached: &mut Patterns) -> bool {
        let mut now = reached.clone();
        for saving in &self.saving {
            now.iter_mut().zip(saving).for_each(|(now, s)| *now |= s);
        }
        let grew = now != *reached;
        for ((costs, &was), &now) in self.moves.chunks_exact_mut(64).zip(&*reached).zip(&now) {
            for bit in set_bits(if grew { now & !was } else { !was }) {
                costs[usize::from(bit)] = moves;
            }
        }
        *reached = now;
        grew
    }

    /// The number of a position's pattern. That of two positions' XOR is the XOR of theirs.
    pub fn number(&self, pegs: Pegs) -> u32 {
        pegs.iter().map(|hole| self.values[hole.index()]).sum()
    }

    pub fn term(&self, pegs: Pegs, moving: Option<Hole>) -> PatternTerm {
        let number = self.number(pegs);
        let between_moves = self.moves[number as usize];
        PatternTerm {
            holes: self.holes,
            moves: moving.map_or(between_moves, |landed| self.moves(number, landed, true)),
        }
    }

    /// A lower bound on the moves still to start. If `moving`, the peg on `landed` may go on for free.
    #[inline(always)]
    pub fn moves(&self, number: u32, landed: Hole, moving: bool) -> u8 {
        let number = number as usize;
        let saves = self.saving[landed.index()][number / 64] >> (number % 64) & u64::from(moving);
        self.moves[number] - saves as u8
    }
}

/// Holes with few jumps take the low bits, so that most jumps work on long, unbroken runs of words.
fn values(board: &Board, holes: Pegs) -> [u32; Hole::COUNT] {
    let mut holes: Vec<Hole> = holes.iter().collect();
    holes.sort_by_cached_key(|&h| board.jumps.iter().filter(|j| j.holes().contains(h)).count());
    let mut values = [0; Hole::COUNT];
    for (place, hole) in holes.into_iter().enumerate() {
        values[hole.index()] = 1 << place;
    }
    values
}

impl Transition {
    fn new(database: &PatternDatabase, jump: Jump) -> Transition {
        let needed = jump.holes().without(jump.to);
        let [bits, before] = [jump.holes(), needed].map(|pegs| database.number(pegs) as usize);
        let allows = |pattern: usize| pattern & bits == before % 64;
        Transition {
            from: jump.from.index(),
            to: jump.to.index(),
            word_bits: bits >> WORD_BITS,
            word_before: before >> WORD_BITS,
            allowed: (0..64).map(|p| u64::from(allows(p)) << p).sum(),
            rotation: ((before ^ bits).wrapping_sub(before) % 64) as u32,
        }
    }

    /// Adds to `before` the unreached patterns that this jump takes into `after` or `reached`.
    /// It stands alone so that a browser, which optimises a function only between calls, soon does.
    #[inline(never)]
    fn pull(&self, before: &mut [u64], after: &[u64], reached: &[u64]) -> bool {
        let run = 1 << (self.word_bits | reached.len()).trailing_zeros();
        let fixed = self.word_bits | (run - 1);
        let (mut rest, mut added) = (0, 0);
        while rest < reached.len() {
            let (here, there) = (
                rest | self.word_before,
                rest | self.word_before ^ self.word_bits,
            );
            let targets = after[there..][..run].iter().zip(&reached[there..][..run]);
            let sources = before[here..][..run]
                .iter_mut()
                .zip(&reached[here..][..run]);
            for ((marked, done), (onward, ends)) in sources.zip(targets) {
                let found = (onward | ends).rotate_right(self.rotation) & self.allowed & !done;
                added |= found & !*marked;
                *marked |= found;
            }
            rest = ((rest | fixed) + 1) & !fixed;
        }
        added != 0
    }
}
