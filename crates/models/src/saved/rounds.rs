//! Every round kept for one board.

use lastpeg_puzzle::Problem;
use serde::{Deserialize, Serialize};

use super::Round;

/// One board's saved rounds, with the most recently played last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rounds(Vec<Round>);

impl Rounds {
    /// The most rounds saved for one board. That many take about a twentieth of a browser's storage.
    pub const LIMIT: usize = 200;

    pub fn all(&self) -> &[Round] {
        &self.0
    }

    /// Returns the rounds for the list of games, the most recent first. It omits blank rounds of a
    /// named board's standard problem.
    pub fn listed(&self) -> impl Iterator<Item = &Round> {
        let latest_first = self.0.iter().rev();
        // A drawn board is listed even with no game on it, so that it can be removed.
        let is_named = |round: &Round| round.problem().board_id().name().is_some();
        latest_first.filter(move |round| {
            !(round.is_blank() && round.problem().is_standard() && is_named(round))
        })
    }

    pub fn get(&self, id: Option<u64>) -> Option<&Round> {
        self.0.iter().find(|round| round.id == id)
    }

    /// The round that a problem's address opens.
    pub fn latest_of(&self, problem: Problem) -> Option<&Round> {
        self.0
            .iter()
            .rfind(|round| round.given.is_empty() && round.problem() == problem)
    }

    /// Returns the round that the board opens on: the latest that did not come from a link.
    pub fn latest_own(&self) -> Option<&Round> {
        self.0.iter().rfind(|round| !round.from_link)
    }

    pub fn remove(&mut self, id: Option<u64>) {
        self.0.retain(|round| round.id != id);
    }

    /// Stores the round as the most recently played, and gives it an id if it has none.
    pub fn store_as_latest(&mut self, round: &mut Round, date: u64) {
        let highest = self.0.iter().filter_map(|round| round.id).max();
        round.id.get_or_insert_with(|| unused_after(highest, date));
        self.remove(round.id);
        // A blank round only records that its problem was opened, so this round replaces it.
        self.0
            .retain(|other| !(other.is_blank() && other.has_same_setup(round)));
        self.0.push(round.clone());
        if self.0.len() > Rounds::LIMIT {
            self.0.remove(self.next_to_go());
        }
    }

    /// Stores the round like [`Self::store_as_latest`], except that one already stored keeps its place in the order.
    pub fn update(&mut self, round: &mut Round, date: u64) {
        match self.0.iter_mut().find(|kept| kept.id == round.id) {
            Some(kept) => *kept = round.clone(),
            None => self.store_as_latest(round, date),
        }
    }

    /// Saves a copy of a round whose undone jumps are about to be replaced, if they are many or they won.
    pub fn keep_abandoned(&mut self, mut left: Round, date: u64) {
        const MOST_REPLACED: usize = 5;
        let undone = left.game.line().len() - left.game.made().len();
        left.game.go_to(usize::MAX);
        let is_kept = |kept: &Round| kept.id != left.id && kept.extends(&left);
        if (undone > MOST_REPLACED || left.has_winning_line()) && !self.0.iter().any(is_kept) {
            left.id = None;
            self.store_as_latest(&mut left, date);
        }
    }

    /// If the round has returned to a line that `keep_abandoned` saved, removes that copy so that
    /// it is not listed twice. If the copy had ended, the round takes back its time and its record
    /// of help.
    pub fn take_back_abandoned(&mut self, round: &mut Round) {
        let is_duplicate =
            |kept: &Round| kept.id != round.id && kept.extends(round) && round.extends(kept);
        if let Some(place) = self.0.iter().position(is_duplicate) {
            let duplicate = self.0.remove(place);
            if duplicate.has_ended() {
                round.helped_after_end = duplicate.helped_after_end || round.helped;
                (round.helped, round.elapsed_ms) = (duplicate.helped, duplicate.elapsed_ms);
            }
        }
    }

    /// Returns the index of the round to evict: the oldest that has a newer round of the same
    /// problem and given line, or else the oldest of all. A problem's only round is thus kept as
    /// long as possible.
    fn next_to_go(&self) -> usize {
        let has_newer = |&place: &usize| {
            self.0[place + 1..]
                .iter()
                .any(|later| later.has_same_setup(&self.0[place]))
        };
        (0..self.0.len()).find(has_newer).unwrap_or(0)
    }

    /// Makes a problem the player's own, by marking its rounds as not from a link.
    pub fn adopt(&mut self, problem: Problem) {
        let rounds = self
            .0
            .iter_mut()
            .filter(|round| round.given.is_empty() && round.problem() == problem);
        rounds.for_each(|round| round.from_link = false);
    }

    /// Merges in other rounds as older than any here, and returns how many were new or had more
    /// jumps. If two copies of a round have diverged, both are kept. The result may exceed the
    /// limit.
    pub fn merge(&mut self, others: Vec<Round>) -> usize {
        let mut place = self
            .0
            .iter()
            .take_while(|round| round.is_blank() && round.problem().is_standard())
            .count();
        let (mut news, had) = (0, self.0.clone());
        for mut other in others {
            let covering = had.iter().find(|kept| kept.extends(&other));
            let is_behind = |kept: &&Round| other.extends(kept) && self.get(kept.id) == Some(kept);
            let duplicate = covering.or_else(|| had.iter().find(is_behind));
            if let Some(kept) = duplicate
                .and_then(|duplicate| self.0.iter_mut().find(|kept| kept.id == duplicate.id))
            {
                let is_further = !kept.extends(&other);
                let helped = kept.helped || other.helped;
                if is_further {
                    (kept.game, kept.elapsed_ms, kept.paused) =
                        (other.game, other.elapsed_ms, other.paused);
                }
                kept.helped = helped;
                kept.helped_after_end |= other.helped_after_end;
                news += usize::from(is_further);
            } else if !(other.is_blank() && had.iter().any(|kept| kept.has_same_setup(&other))) {
                if other.id.is_none() || self.get(other.id).is_some() {
                    other.id = (1..).map(Some).find(|&id| self.get(id).is_none()).flatten();
                }
                other.restarts.take_if(|&mut id| {
                    !self
                        .get(Some(id))
                        .is_some_and(|left| left.has_same_setup(&Round::new(other.game.problem())))
                });
                news += usize::from(!(other.is_blank() && other.problem().is_standard()));
                self.0.insert(place, other);
                place += 1;
            }
        }
        news
    }
}

/// Returns a new id. Ids are time stamps, so that one is not used again after its round is deleted.
fn unused_after(highest: Option<u64>, date: u64) -> u64 {
    highest.map_or(date, |highest| date.max(highest.saturating_add(1)))
}
