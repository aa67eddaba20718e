//! Where "Back to my game" leads.

use serde::{Deserialize, Serialize};

use super::Session;
use crate::links::{Link, PlayLink, Query, Route, ToQuery};
use crate::puzzle::{Jump, Problem};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct LeftRound {
    problem: Problem,
    given: Vec<Jump>,
    /// The query of the address that opens that very round.
    query: String,
}

/// The rounds that the player has been playing in this tab: their own game first, and then
/// any from links that they went on to play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WayBack(Vec<LeftRound>);

impl WayBack {
    /// The rounds up to the one on the table. Another try at its problem counts as the same round.
    fn before(&self, session: &Session) -> &[LeftRound] {
        let round = session.round();
        let is_it = |left: &LeftRound| left.problem == round.problem() && left.given == round.given;
        &self.0[..self.0.iter().position(is_it).unwrap_or(self.0.len())]
    }

    /// Takes note of the round on the table, unless the player has only looked at it.
    pub fn visit(&mut self, session: &Session) {
        let round = session.round();
        if round.from_link && round.began.is_none() {
            return;
        }
        let earlier = if round.from_link {
            self.before(session).len()
        } else {
            0
        };
        self.0.truncate(earlier);
        self.0.push(LeftRound {
            problem: round.problem(),
            given: round.given.clone(),
            query: session.exact_address().query().to_string(),
        });
    }

    /// In a tab that has had no other round, it leads to the game that `/play` opens.
    pub fn link(&self, session: &Session) -> Link {
        match self.before(session).last() {
            Some(left) => Link::new(Route::Play, Query::parse(&left.query)),
            None => PlayLink::Board(None).into(),
        }
    }
}
