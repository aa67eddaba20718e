//! Makes a puzzle by undoing jumps from its goal, so that it can always be won.

use lastpeg_advice::Compact;
use lastpeg_puzzle::{Board, BoardId, Finish, Pegs, Problem, set_bits};

use super::grade::{Grade, Grader, Puzzle};

/// The beam width: the number of best-looking positions that are kept after each jump is undone.
const BEAM: usize = 120;
/// The greatest number of candidate starts that are graded.
const FINALISTS: usize = 12;
/// Grading stops once it has visited this many positions and has a puzzle, so that it stays fast on a
/// phone.
const ENOUGH_POSITIONS: usize = 40_000;

/// The parameters from which a puzzle is generated.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub board: BoardId,
    pub finish: Finish,
    pub jumps: usize,
    /// The number of jumps at the end of the generating line that must be made by one peg.
    pub sweep: usize,
    pub seed: u64,
}

/// Hashes a number with the finaliser of SplitMix64. It is written out here because a library's generator
/// may change its output between releases, which would change past puzzles.
pub(super) fn scramble(number: u64) -> u64 {
    let stir =
        |number: u64, (shift, factor): (u32, u64)| (number ^ number >> shift).wrapping_mul(factor);
    let steps = [
        (30, 0xbf58_476d_1ce4_e5b9),
        (27, 0x94d0_49bb_1331_11eb),
        (31, 1),
    ];
    steps
        .into_iter()
        .fold(number.wrapping_add(0x9e37_79b9_7f4a_7c15), stir)
}

/// Scores how much a position looks like a deliberate design.
struct DesignScorer {
    neighbours: Vec<u64>,
    /// The image of each hole under each symmetry except the identity.
    images: Vec<Vec<u64>>,
    seed: u64,
}

impl DesignScorer {
    fn new(board: &Board, compact: &Compact, seed: u64) -> DesignScorer {
        let holes = || board.holes.iter();
        let images = board.symmetries[1..].iter().map(|symmetry| {
            holes()
                .map(|hole| compact.pack(Pegs::only(symmetry.hole(hole))))
                .collect()
        });
        DesignScorer {
            neighbours: holes()
                .map(|hole| compact.pack(board.neighbours(hole)))
                .collect(),
            images: images.collect(),
            seed,
        }
    }

    /// Returns a penalty, so less is better. It favours adjacent pegs and symmetric positions, and adds
    /// noise that depends on the seed.
    fn penalty(&self, position: u64) -> i64 {
        let bits = || set_bits(position).map(usize::from);
        let touching: u32 = bits()
            .map(|bit| (self.neighbours[bit] & position).count_ones())
            .sum();
        let unmatched =
            |images: &Vec<u64>| bits().filter(|&bit| images[bit] & position == 0).count() as i64;
        let lopsided = self.images.iter().map(unmatched).min().unwrap_or(0);
        let chance = (scramble(self.seed ^ position) % 24) as i64;
        8 * lopsided + 20 * lopsided.min(1) - 3 * i64::from(touching) + chance
    }
}

impl Recipe {
    /// Returns the puzzle, among the best-looking starts, whose difficulty is nearest to the target for its
    /// number of jumps. The starts of the problems in `taken` are excluded, even rotated or mirrored.
    pub fn make(self, taken: &[Problem]) -> Option<Puzzle> {
        let compact = Compact::of(self.board.board());
        let mut grader = Grader::new(&compact, compact.pack(self.finish.holes()));
        let wanted = (3..self.jumps).fold(2.0, |difficulty: f64, _| difficulty * 2.7);
        let mut best: Option<(f64, Puzzle)> = None;
        let images = |problem: &Problem| {
            let start = problem.start();
            problem
                .board()
                .symmetries
                .iter()
                .map(move |symmetry| symmetry.pegs(start))
        };
        let taken: Vec<Pegs> = taken
            .iter()
            .filter(|problem| problem.board_id() == self.board)
            .flat_map(images)
            .collect();
        let fresh = self
            .starts(&compact)
            .into_iter()
            .filter(|&start| !taken.contains(&compact.unpack(start)));
        for start in fresh.take(FINALISTS) {
            if best.is_some() && grader.positions_visited() > ENOUGH_POSITIONS {
                break;
            }
            let puzzle =
                grader.grade(Problem::new(self.board, compact.unpack(start), self.finish).ok()?)?;
            let grade = puzzle.grade.filter(|grade| {
                self.sweep == 0 || grade.last_sweep >= self.sweep.max(Grade::LONG_SWEEP)
            });
            let miss =
                grade.map(|grade| (grade.difficulty() / wanted).max(wanted / grade.difficulty()));
            if let Some(miss) = miss.filter(|&miss| best.is_none_or(|best| miss < best.0)) {
                best = Some((miss, puzzle));
            }
        }
        best.map(|best| best.1)
    }

    /// Returns candidate starts, best-looking first, found by a beam search backward from the goal.
    fn starts(self, compact: &Compact) -> Vec<u64> {
        let board = self.board.board();
        let scorer = DesignScorer::new(board, compact, scramble(self.seed));
        let goals = match self.finish {
            Finish::Any => board.holes.iter().map(Pegs::only).collect(),
            Finish::On(holes) => vec![holes],
        };
        // Each entry is a position, and a mask of the pegs that may have made the preceding jump.
        let mut layer: Vec<(u64, u64)> = goals
            .into_iter()
            .map(|goal| (compact.pack(goal), u64::MAX))
            .collect();
        for undone in 1..=self.jumps {
            let mut next = Vec::new();
            for (position, movers) in layer {
                let jumps = compact
                    .undoable(position)
                    .filter(|jump| jump.to & movers != 0);
                next.extend(jumps.map(|jump| {
                    (
                        position ^ jump.holes,
                        if undone < self.sweep {
                            jump.from
                        } else {
                            u64::MAX
                        },
                    )
                }));
            }
            next.sort_unstable();
            next.dedup();
            next.sort_by_cached_key(|&(position, _)| scorer.penalty(position));
            next.truncate(BEAM);
            layer = next;
        }
        layer.into_iter().map(|(position, _)| position).collect()
    }
}
