//! Decides which commands are available, and classifies each change of position as a [`Turn`].

use lastpeg_puzzle::Rating;

use super::{Done, Session};
use crate::board::commands::PlayCommand;
use crate::saved::Round;

impl PlayCommand {
    pub fn is_available(self, session: &Session) -> bool {
        match self {
            PlayCommand::Restart => true,
            PlayCommand::Pause => session.round().can_pause() || session.round().is_replay(),
            _ if session.round().paused => false,
            PlayCommand::Undo => session.can_undo(),
            PlayCommand::Redo => session.can_redo(),
            PlayCommand::Hint => session.game().rating() != Some(Rating::Perfect),
        }
    }
}

/// Why the position on the board has changed, or been drawn afresh.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    WithinRound,
    Restart,
    OtherRound,
}

impl Turn {
    pub fn of(done: Option<&Done>) -> Turn {
        match done {
            Some(Done::Restarted) => Turn::Restart,
            Some(Done::UndidRestart | Done::CaughtUp) => Turn::OtherRound,
            _ => Turn::WithinRound,
        }
    }

    /// Classifies a change that was not the player's own action, such as another tab's. Returns
    /// `None` if neither the game nor its paused state has changed.
    pub fn between(before: &Round, after: &Round) -> Option<Turn> {
        let turn = if after.id == before.id {
            Turn::WithinRound
        } else {
            Turn::OtherRound
        };
        (after.game != before.game || after.paused != before.paused).then_some(turn)
    }
}
