//! Where "Back to my game" leads.

use lastpeg_links::{Link, PlayLink, Query, Route, ToQuery};
use lastpeg_puzzle::{Jump, Problem};
use serde::{Deserialize, Serialize};

use super::Session;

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
    /// Returns the rounds before the current one. Another try at the same problem counts as the same round.
    fn before(&self, session: &Session) -> &[LeftRound] {
        let round = session.round();
        let is_it = |left: &LeftRound| left.problem == round.problem() && left.given == round.given;
        &self.0[..self.0.iter().position(is_it).unwrap_or(self.0.len())]
    }

    /// Records the current round, unless it came from a link and the player has made no jump in it.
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

    /// Returns the link to the previous round. If this tab has had none, it links to the game that
    /// `/play` opens.
    pub fn link(&self, session: &Session) -> Link {
        match self.before(session).last() {
            Some(left) => Link::new(Route::Play, Query::parse(&left.query)),
            None => PlayLink::Board(None).into(),
        }
    }
}
