//! Chooses what to suggest when a round has ended.

use lastpeg_puzzle::Rating;

use super::Outlook;
use crate::saved::Round;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    Review,
    /// Play again. This is suggested if the round came from a given line, or could not have been won.
    Again,
    WithoutHelp,
    /// Try for fewer moves. It holds the fewest possible, if that is known.
    FewerMoves(Option<usize>),
    Puzzle,
}

impl NextStep {
    pub fn after(round: &Round, outlook: Outlook) -> NextStep {
        match outlook {
            Outlook::Unwinnable => NextStep::Again,
            _ if round.game.rating() != Some(Rating::Perfect) => NextStep::Review,
            _ if !round.given.is_empty() => NextStep::Again,
            _ if round.helped => NextStep::WithoutHelp,
            Outlook::FewestMoves(fewest) if round.game.moves().len() <= fewest => NextStep::Puzzle,
            Outlook::FewestMoves(fewest) => NextStep::FewerMoves(Some(fewest)),
            Outlook::Unknown => NextStep::FewerMoves(None),
        }
    }

    pub fn invitation(self) -> String {
        match self {
            NextStep::Review | NextStep::Again | NextStep::FewerMoves(None) => String::new(),
            NextStep::WithoutHelp => "Now try it without hints.".into(),
            NextStep::FewerMoves(Some(fewest)) => {
                format!("Now try for fewer: it can be done in {fewest}.")
            }
            NextStep::Puzzle => "It cannot be done in fewer.".into(),
        }
    }
}
