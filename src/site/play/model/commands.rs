//! What the player can ask for, and what kind of turn comes of it.

use super::{Done, Round, Table};
use crate::puzzle::Rating;

#[derive(Clone, Copy, PartialEq)]
pub enum PlayCommand {
    Undo,
    Redo,
    Hint,
    Restart,
    Pause,
}

impl PlayCommand {
    pub const ALL: [PlayCommand; 5] = [
        PlayCommand::Undo,
        PlayCommand::Redo,
        PlayCommand::Hint,
        PlayCommand::Restart,
        PlayCommand::Pause,
    ];

    /// Separated by spaces, as `aria-keyshortcuts` has them.
    pub fn keys(self) -> &'static str {
        match self {
            PlayCommand::Undo => "Z U Backspace",
            PlayCommand::Redo => "Y",
            PlayCommand::Hint => "H",
            PlayCommand::Restart => "R",
            PlayCommand::Pause => "P",
        }
    }

    pub fn of_key(key: &str) -> Option<PlayCommand> {
        let has_key = |command: &PlayCommand| {
            command
                .keys()
                .split(' ')
                .any(|own| own.eq_ignore_ascii_case(key))
        };
        PlayCommand::ALL.into_iter().find(has_key)
    }

    pub fn is_available(self, table: &Table) -> bool {
        match self {
            PlayCommand::Restart => true,
            PlayCommand::Pause => table.round().can_pause() || table.round().is_replay(),
            _ if table.round().paused => false,
            PlayCommand::Undo => table.can_undo(),
            PlayCommand::Redo => table.can_redo(),
            PlayCommand::Hint => table.game().rating() != Some(Rating::Perfect),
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

    /// For a change that was not the player's own action, such as another tab's.
    pub fn between(before: &Round, after: &Round) -> Option<Turn> {
        let turn = if after.id == before.id {
            Turn::WithinRound
        } else {
            Turn::OtherRound
        };
        (after.game != before.game || after.paused != before.paused).then_some(turn)
    }
}
