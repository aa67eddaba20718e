//! The commands that a game and a puzzle share, with their keys.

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

    /// Returns the command's keys, separated by spaces as `aria-keyshortcuts` requires.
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
}
