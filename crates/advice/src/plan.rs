//! Suggests what to play instead of the jump that lost a game.

use lastpeg_puzzle::{Hole, Jump, Pegs, Problem};
use serde::{Deserialize, Serialize};

/// The length of the longest plan. More arrows than this are hard to follow on one picture of the board.
const MOST_JUMPS: usize = 4;

/// The first few jumps of a win, which the losing jump would have made impossible.
/// Every jump but the last prepares a later one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub jumps: Vec<Jump>,
    /// The outermost hole that has a peg now, and that the last jump leaves empty.
    pub cleared: Hole,
}

impl Plan {
    /// Chooses a plan from `wins`, which are whole winning lines from the problem's start.
    /// It prefers one that clears a peg far from the middle, as such pegs are the ones that get left behind.
    pub fn instead_of<'a>(
        losing: Jump,
        problem: Problem,
        wins: impl Iterator<Item = &'a [Jump]>,
    ) -> Option<Plan> {
        let board = problem.board();
        let plan = |jumps: Vec<Jump>| {
            let emptied = problem.start() - board.play(problem.start(), &jumps)?;
            let by_the_last = emptied & jumps.last()?.holes();
            let cleared = by_the_last
                .iter()
                .max_by_key(|&hole| board.remoteness(hole))?;
            Some(Plan { jumps, cleared })
        };
        let openings = wins.flat_map(|win| (1..=win.len()).map(|end| prerequisites(&win[..end])));
        openings
            .filter(|jumps| jumps.len() <= MOST_JUMPS)
            .filter_map(plan)
            .filter(|plan| plan.first_spoilt_by(losing).is_some())
            .min_by_key(|plan| {
                let (length, remoteness) = (plan.jumps.len(), board.remoteness(plan.cleared));
                (length == 1, -remoteness, length)
            })
    }

    /// Returns the first jump of the plan that cannot be made after `losing`, and a hole that the two
    /// share.
    pub fn first_spoilt_by(&self, losing: Jump) -> Option<(Jump, Hole)> {
        let shared_hole = |&jump: &Jump| {
            let shared = jump.holes() & losing.holes();
            shared.iter().next().map(|hole| (jump, hole))
        };
        self.jumps.iter().find_map(shared_hole)
    }
}

/// Returns the last jump of `line`, preceded by only those earlier jumps that it depends on.
///
/// Two jumps that share no hole commute. So these jumps can be played before all the others of the line,
/// and a line that won still wins.
fn prerequisites(line: &[Jump]) -> Vec<Jump> {
    let (mut needed, mut holes) = (Vec::new(), Pegs::NONE);
    for &jump in line.iter().rev() {
        if needed.is_empty() || !(jump.holes() & holes).is_empty() {
            holes = holes | jump.holes();
            needed.push(jump);
        }
    }
    needed.reverse();
    needed
}
