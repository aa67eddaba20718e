//! A game looked over: the jump that lost it, and the jumps that cost a move.

use std::time::Duration;

use rustc_hash::FxHashMap;
use web_time::Instant;

use super::wins::after;
use super::{Advice, Inquiry, Prospect, Question, Retreat, Wins};
use crate::puzzle::{Game, Hole, Jump, Move, Pegs, Problem};
use crate::search::{self, Bound, Options, Outcome, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub retreat: Retreat,
    /// How each jump would have left the goal, at the place where the game was lost.
    pub choices: Vec<(Jump, Prospect)>,
    /// For the start and after each jump, the fewest moves that the whole game can still take.
    /// It is infinite once the game is lost, and `None` if it was not decided.
    pub fewest_after: Vec<Option<Bound>>,
}

impl Review {
    /// The quick questions come first, so that they are answered even if the time runs out.
    pub fn of(game: &Game, time: Duration, memory: u64) -> Review {
        let (began, mut wins) = (Instant::now(), Wins::default());
        let mut ask = |question| {
            let mut inquiry = Inquiry::within(question, memory);
            inquiry.work_for(time.saturating_sub(began.elapsed()), &mut wins);
            inquiry.advice()
        };
        let Advice::Retreat(retreat) = ask(Question::Retreat(game.clone())) else {
            unreachable!("an answer is of its question's kind");
        };
        let positions = game.positions();
        let choices = match retreat
            .losing_jump()
            .map(|number| ask(Question::Coach(positions[number - 1])))
        {
            Some(Advice::Coach(choices)) => choices,
            _ => Vec::new(),
        };

        let mut options = Options::of(Variant::Tuned);
        options.memory = memory;
        let mut fewest = FewestMoves {
            options,
            began,
            time,
            known: FxHashMap::default(),
        };
        let mut fewest_after = vec![Some(Bound::INFINITE); positions.len()];
        // From the end, where a search is shortest.
        for made in (0..retreat.first_lost.unwrap_or(positions.len())).rev() {
            let played = &game.made()[..made];
            let rest = fewest.going_on(positions[made], played.last().map(|jump| jump.to));
            fewest_after[made] =
                rest.map(|rest| Bound(rest.0.saturating_add(Move::group(played).len() as u8)));
        }
        Review {
            retreat,
            choices,
            fewest_after,
        }
    }

    pub fn jumps_that_are(&self, prospect: Prospect) -> Vec<Jump> {
        let found = self.choices.iter().filter(|choice| choice.1 == prospect);
        found.map(|choice| choice.0).collect()
    }

    /// Each jump, numbered from 1, that raised the fewest moves of a game that could still be won: from what, and to what.
    pub fn costly_jumps(&self) -> impl Iterator<Item = (usize, u8, u8)> {
        let pairs = (1..).zip(self.fewest_after.windows(2));
        let known = pairs
            .filter_map(|(number, pair)| Some((number, pair[0]?.finite()?, pair[1]?.finite()?)));
        known.filter(|(_, before, after)| after > before)
    }
}

/// Shortest solutions from the positions of one game, until the time is up.
struct FewestMoves {
    options: Options,
    began: Instant,
    time: Duration,
    known: FxHashMap<Pegs, Option<Bound>>,
}

impl FewestMoves {
    /// The peg that has just `landed` may go on for free, so each place where it could stop is tried.
    fn going_on(&mut self, problem: Problem, landed: Option<Hole>) -> Option<Bound> {
        let resting = self.at_rest(problem)?;
        let onward = problem.board().legal_jumps(problem.start());
        let mut least = resting;
        for jump in onward.filter(|jump| Some(jump.from) == landed && problem.jump_count() > 0) {
            // The rest of a move saves one at most, and nothing in a lost game.
            if least == resting && resting != Bound::INFINITE {
                least = least.min(self.going_on(after(problem, jump), Some(jump.to))?);
            }
        }
        Some(least)
    }

    fn at_rest(&mut self, problem: Problem) -> Option<Bound> {
        *self.known.entry(problem.start()).or_insert_with(|| {
            let has_time = || self.began.elapsed() < self.time;
            let mut search = has_time().then(|| search::start(problem, self.options))?;
            while search.outcome().is_none() && has_time() {
                search.advance();
            }
            match search.outcome()? {
                Outcome::Unsolvable(_) => Some(Bound::INFINITE),
                outcome => outcome.moves().map(|moves| Bound(moves as u8)),
            }
        })
    }
}
