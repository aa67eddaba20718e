//! Reviews a game, to find the jump that lost it and the jumps that cost a move.

use std::time::Duration;

use lastpeg_advice::{
    Advice, AdviceSearch, JumpVerdict, Plan, Question, Retreat, Shortest, ShortestSearch, Wins,
    stranded,
};
use lastpeg_puzzle::{Game, Jump};
use lastpeg_search::Bound;
use web_time::Instant;

use super::Cause;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub retreat: Retreat,
    /// The verdict on each legal jump in the position just before the losing jump.
    pub choices: Vec<(Jump, JumpVerdict)>,
    /// The reason that the losing jump lost.
    pub cause: Option<Cause>,
    /// The jumps to play instead of the losing jump.
    pub plan: Option<Plan>,
    /// The fewest moves that the whole game can still take, at the start and after each jump. An entry is
    /// infinite once the game is lost, and `None` if it was not decided.
    pub fewest_after: Vec<Option<Bound>>,
}

impl Review {
    /// Reviews a game within `time`. The quick questions come first, so that they are answered even if the
    /// time runs out.
    pub fn of(game: &Game, time: Duration, memory: u64) -> Review {
        let (began, mut wins) = (Instant::now(), Wins::default());
        let mut ask = |question| {
            let mut advice_search = AdviceSearch::within(question, memory);
            advice_search.work_for(time.saturating_sub(began.elapsed()), &mut wins);
            advice_search.advice()
        };
        let Advice::Retreat(retreat) = ask(Question::Retreat(game.clone())) else {
            unreachable!("an answer is of its question's kind");
        };
        let positions = game.positions();
        let alternatives =
            |number: usize| Question::Alternatives(positions[number - 1], game.made()[number - 1]);
        let (choices, plan) = match retreat.losing_jump().map(alternatives).map(&mut ask) {
            Some(Advice::Alternatives(choices, plan)) => (choices, plan),
            _ => (Vec::new(), None),
        };

        let cause =
            retreat
                .losing_jump()
                .and_then(|number| match ask(Question::Hint(positions[number])) {
                    Advice::Hint(hint) => Some(Cause::of(
                        positions[number],
                        &hint,
                        stranded(positions[number]),
                    )),
                    _ => None,
                });

        let mut fewest_after = vec![Some(Bound::INFINITE); positions.len()];
        let mut game = game.clone();
        // Work backward from the end of the game, where the searches are quickest.
        for made in (0..retreat.first_lost.unwrap_or(positions.len())).rev() {
            game.go_to(made);
            let mut search = ShortestSearch::new(game.clone(), memory);
            let mut steps = std::iter::from_fn(|| (began.elapsed() < time).then(|| search.step()));
            fewest_after[made] = match steps.find_map(|answer| answer) {
                Some(Shortest::Lost) => Some(Bound::INFINITE),
                found => found
                    .and_then(|found| found.total(&game))
                    .map(|moves| Bound(moves as u8)),
            };
        }
        Review {
            retreat,
            choices,
            cause,
            plan,
            fewest_after,
        }
    }

    pub fn jumps_that_are(&self, jump_verdict: JumpVerdict) -> Vec<Jump> {
        let found = self
            .choices
            .iter()
            .filter(|choice| choice.1 == jump_verdict);
        found.map(|choice| choice.0).collect()
    }

    /// Returns each jump that made the shortest win longer, as its number from 1, the fewest moves before
    /// it, and the fewest moves after it.
    pub fn costly_jumps(&self) -> impl Iterator<Item = (usize, u8, u8)> {
        let pairs = (1..).zip(self.fewest_after.windows(2));
        let known = pairs
            .filter_map(|(number, pair)| Some((number, pair[0]?.finite()?, pair[1]?.finite()?)));
        known.filter(|(_, before, after)| after > before)
    }
}
