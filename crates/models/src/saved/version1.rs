//! Reads games as version 1 saved them: for each board, one list of the player's own rounds and one
//! list of rounds from a link.

use lastpeg_puzzle::Game;
use serde::Deserialize;

use super::Round;
use crate::storage::Saved;

#[derive(Deserialize)]
pub struct VersionOneSave {
    rounds: OldRounds,
    paused: bool,
    link: Option<Game>,
}

#[derive(Deserialize)]
struct OldRounds {
    earlier: Vec<OldRound>,
    current: OldRound,
    later: Vec<OldRound>,
}

#[derive(Deserialize)]
struct OldRound {
    game: Game,
    began: Option<u64>,
    elapsed_ms: u64,
    helped: bool,
}

impl Saved for VersionOneSave {
    const VERSION: u32 = 1;
}

impl VersionOneSave {
    /// Converts the save to rounds of the present format, with its current round last.
    pub fn into_rounds(self) -> Vec<Round> {
        let OldRounds {
            earlier,
            current,
            later,
        } = self.rounds;
        let given = self.link.as_ref().filter(|link| !link.line().is_empty());
        let mut rounds: Vec<Round> = given.cloned().map(Round::given).into_iter().collect();
        let mut left = None;
        for old in later.into_iter().chain(earlier).chain([current]) {
            let fresh = Round::new(old.game.problem());
            let mut round = Round {
                id: old.began,
                from_link: self.link.is_some(),
                game: old.game,
                began: old.began,
                elapsed_ms: old.elapsed_ms,
                helped: old.helped,
                ..fresh
            };
            round.restarts = left.filter(|_| round.is_blank());
            // A restart began a round with no help and no given jumps.
            if let Some(link) = given.filter(|_| round.helped && !round.is_blank()) {
                round.given = link.line().to_vec();
            }
            left = round.id;
            rounds.push(round);
        }
        if let Some(current) = rounds.last_mut() {
            current.paused = self.paused && current.can_pause();
        }
        rounds
    }
}
