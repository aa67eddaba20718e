//! Measures the difficulty of a small problem by visiting every reachable position.

use std::cmp::Reverse;

use lastpeg_advice::Compact;
use lastpeg_puzzle::{Problem, thousands};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub problem: Problem,
    /// The fewest moves that win.
    pub par: usize,
    /// The difficulty. It is `None` for the traditional figures, as the largest have too many positions to
    /// visit.
    pub grade: Option<Grade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// A player who picks each jump at random wins one game in this many.
    pub one_in: u64,
    pub safe_first_jumps: usize,
    pub first_jumps: usize,
    /// The greatest number of jumps in the last move of any shortest solution.
    pub last_sweep: usize,
}

impl Grade {
    pub const LONG_SWEEP: usize = 4;

    pub fn difficulty(self) -> f64 {
        self.one_in as f64 * (self.first_jumps as f64 / self.safe_first_jumps as f64)
    }

    pub fn in_words(self) -> String {
        let odds = match self.one_in {
            1 => "Random jumps win most games.".into(),
            games => format!("Random jumps win about 1 game in {}.", thousands(games)),
        };
        let (safe, all) = (self.safe_first_jumps, self.first_jumps);
        match (safe, all) {
            (_, 1) => odds,
            _ if safe == all => format!("{odds} Any first jump is safe."),
            (1, _) => format!("{odds} Only 1 of the {all} first jumps is safe."),
            _ => format!("{odds} Of the {all} first jumps, {safe} are safe."),
        }
    }
}

/// The number of moves in a solution, and the number of jumps in its last move. Less is better, so fewer
/// moves win, and a longer last move breaks ties.
type Score = (u8, Reverse<u8>);

/// Grades problems that have the same goal. Results are cached by position, so several starts share the
/// work.
pub(super) struct Grader<'a> {
    compact: &'a Compact,
    /// The goal position, or 0 if a single peg on any hole wins.
    goal: u64,
    chances: FxHashMap<u64, f64>,
    scores: FxHashMap<u64, Option<Score>>,
}

impl<'a> Grader<'a> {
    pub fn new(compact: &'a Compact, goal: u64) -> Grader<'a> {
        Grader {
            compact,
            goal,
            chances: FxHashMap::default(),
            scores: FxHashMap::default(),
        }
    }

    pub fn positions_visited(&self) -> usize {
        self.chances.len()
    }

    /// Returns the problem with its par and grade, or `None` if it cannot be won.
    pub fn grade(&mut self, problem: Problem) -> Option<Puzzle> {
        let (compact, start) = (self.compact, self.compact.pack(problem.start()));
        let (par, Reverse(last_sweep)) = self.score(start)?;
        let safe = compact
            .legal(start)
            .filter(|jump| self.chance(start ^ jump.holes) > 0.0);
        let grade = Grade {
            safe_first_jumps: safe.count(),
            first_jumps: compact.legal(start).count(),
            one_in: (1.0 / self.chance(start)).round() as u64,
            last_sweep: last_sweep.into(),
        };
        Some(Puzzle {
            problem,
            par: par.into(),
            grade: Some(grade),
        })
    }

    fn is_won(&self, position: u64) -> bool {
        position == self.goal || self.goal == 0 && position.is_power_of_two()
    }

    /// Returns the probability that uniformly random jumps reach the goal. It uses only addition and
    /// division, which round identically on every machine, so puzzles are the same everywhere.
    fn chance(&mut self, position: u64) -> f64 {
        if position.count_ones() <= self.goal.count_ones().max(1) {
            return f64::from(self.is_won(position));
        }
        if let Some(&known) = self.chances.get(&position) {
            return known;
        }
        let (mut sum, mut jumps) = (0.0, 0u8);
        for jump in self.compact.legal(position) {
            sum += self.chance(position ^ jump.holes);
            jumps += 1;
        }
        let chance = sum / f64::from(jumps.max(1));
        self.chances.insert(position, chance);
        chance
    }

    fn score(&mut self, position: u64) -> Option<Score> {
        if let Some(&known) = self.scores.get(&position) {
            return known;
        }
        let score = self.best_move(position, u64::MAX, 0);
        self.scores.insert(position, score);
        score
    }

    /// Returns the best score among lines whose next jump is by a peg in `movers`. `jumps` is the number of
    /// jumps that the current move has made so far.
    fn best_move(&mut self, position: u64, movers: u64, jumps: u8) -> Option<Score> {
        let compact = self.compact;
        let onward = compact
            .legal(position)
            .filter(|jump| jump.from & movers != 0);
        let scores = onward.filter_map(|jump| match position ^ jump.holes {
            next if self.is_won(next) => Some((1, Reverse(jumps + 1))),
            next if self.chance(next) == 0.0 => None,
            next => {
                let resting = self.score(next).map(|(moves, sweep)| (moves + 1, sweep));
                resting
                    .into_iter()
                    .chain(self.best_move(next, jump.to, jumps + 1))
                    .min()
            }
        });
        scores.min()
    }
}
