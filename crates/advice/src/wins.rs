//! Caches the winning lines that hint searches have found.

use lastpeg_puzzle::{Jump, Problem};
use rustc_hash::FxHashMap;

/// The next jump from every position on the winning lines found so far. A player who follows a hint gets
/// the next one at once, and from the same line.
#[derive(Default)]
pub struct Wins(FxHashMap<Problem, Jump>);

impl Wins {
    const MOST_POSITIONS: usize = 50_000;

    pub(super) fn line(&self, mut problem: Problem) -> Option<Vec<Jump>> {
        let mut line = Vec::new();
        while !problem.finish().is_met_by(problem.start()) {
            let jump = *self.0.get(&problem)?;
            line.push(jump);
            problem = after(problem, jump);
        }
        Some(line)
    }

    pub(super) fn remember(&mut self, mut problem: Problem, line: &[Jump]) {
        if self.0.len() > Self::MOST_POSITIONS {
            self.0.clear();
        }
        for &jump in line {
            self.0.entry(problem).or_insert(jump);
            problem = after(problem, jump);
        }
    }
}

pub(super) fn after(problem: Problem, jump: Jump) -> Problem {
    let pegs = jump.toggle(problem.start());
    Problem::new(problem.board_id(), pegs, problem.finish())
        .expect("a jump leaves a peg and an empty hole")
}
