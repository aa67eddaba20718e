//! The five commands, as buttons and as keys.

use leptos::ev;
use leptos::prelude::*;

use super::state::Play;
use crate::puzzle::Rating;
use crate::site::board::is_page_key;
use crate::site::play::model::Action;

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Undo,
    Redo,
    Hint,
    Restart,
    Pause,
}

impl Command {
    const ALL: [Command; 5] = [
        Command::Undo,
        Command::Redo,
        Command::Hint,
        Command::Restart,
        Command::Pause,
    ];

    /// Separated by spaces, as `aria-keyshortcuts` has them.
    fn keys(self) -> &'static str {
        match self {
            Command::Undo => "Z U Backspace",
            Command::Redo => "Y",
            Command::Hint => "H",
            Command::Restart => "R",
            Command::Pause => "P",
        }
    }

    /// The name, and the icon as a path.
    fn face(self, mode: Mode) -> (&'static str, &'static str) {
        const PLAY: &str = "M8 5l11 7-11 7z";
        const PAUSE: &str = "M9 5v14M15 5v14";
        match self {
            Command::Undo if mode.is_watching => ("Back", "M15 5l-7 7 7 7"),
            Command::Undo => ("Undo", "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4"),
            Command::Redo if mode.is_watching => ("Next", "M9 5l7 7-7 7"),
            Command::Redo => ("Redo", "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4"),
            Command::Hint => (
                "Hint",
                "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            ),
            Command::Restart => ("Restart", "M5 5v14M19 5l-9 7 9 7z"),
            Command::Pause if mode.is_replay && mode.is_replaying => ("Stop", PAUSE),
            Command::Pause if mode.is_replay => ("Play", PLAY),
            Command::Pause if mode.is_paused => ("Resume", PLAY),
            Command::Pause => ("Pause", PAUSE),
        }
    }

    fn is_available(self, play: Play) -> bool {
        let table = play.table.read();
        match self {
            Command::Restart => true,
            Command::Pause => table.round().can_pause() || table.round().is_replay(),
            _ if table.round().paused => false,
            Command::Undo => table.can_undo(),
            Command::Redo => table.can_redo(),
            Command::Hint => table.game().rating() != Some(Rating::Perfect),
        }
    }

    fn run(self, play: Play) {
        match self {
            Command::Undo => play.act(Action::Undo),
            Command::Redo => play.act(Action::Redo),
            Command::Restart => play.act(Action::Restart),
            _ if !untrack(|| self.is_available(play)) => {}
            Command::Hint => play.ask_hint(),
            Command::Pause if play.is_replay.get_untracked() => play.toggle_replay(),
            Command::Pause => play.toggle_pause(),
        }
    }
}

/// What the buttons' names depend on. A given line has no clock, so there Pause plays it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Mode {
    is_paused: bool,
    is_replay: bool,
    is_watching: bool,
    is_replaying: bool,
}

#[component]
pub fn Controls(play: Play) -> impl IntoView {
    let listener = window_event_listener(ev::keydown, move |event| {
        let has_key = |command: &Command| {
            command
                .keys()
                .split(' ')
                .any(|key| key.eq_ignore_ascii_case(&event.key()))
        };
        if let Some(command) = Command::ALL
            .into_iter()
            .find(has_key)
            .filter(|_| is_page_key(&event))
        {
            event.prevent_default();
            if !event.repeat() || matches!(command, Command::Undo | Command::Redo) {
                command.run(play);
            }
        }
    });
    on_cleanup(move || listener.remove());

    let mode = Memo::new(move |_| Mode {
        is_paused: play.paused.get(),
        is_replay: play.is_replay.get(),
        is_watching: play.table.read().is_watching(),
        is_replaying: play.replaying.get(),
    });
    let chief = move || {
        if mode.get().is_watching {
            Command::Redo
        } else {
            Command::Hint
        }
    };
    // Not `disabled`, which would drop the focus of whoever pressed the button last.
    let button = move |command: Command| {
        view! {
            <button
                type="button"
                class:primary=move || command == chief()
                aria-keyshortcuts=command.keys()
                aria-disabled=move || (!command.is_available(play)).to_string()
                on:click=move |_| command.run(play)
            >
                <svg class="board-icon" viewBox="0 0 24 24" aria-hidden="true">
                    <path d=move || command.face(mode.get()).1 />
                </svg>
                {move || command.face(mode.get()).0}
            </button>
        }
    };
    view! { <div class="play-controls" role="group" aria-label="Game">{Command::ALL.map(button)}</div> }
}

#[component]
pub fn KeyHelp() -> impl IntoView {
    let row = |keys: &'static str, action: &'static str| {
        let keys = keys.split(' ').map(|key| view! { <kbd>{key}</kbd> " " });
        view! { <dt>{keys.collect_view()}</dt> <dd>{action}</dd> }
    };
    let board = [
        ("Arrows WASD", "Move the cursor"),
        ("Space Enter", "Pick up a peg, or jump"),
        ("Esc", "Put the peg down"),
    ];
    let commands = Command::ALL.map(|command| (command.keys(), command.face(Mode::default()).0));
    let rows = board
        .into_iter()
        .chain(commands)
        .map(|(keys, action)| row(keys, action));
    view! {
        <details class="play-keys">
            <summary>"Keys"</summary>
            <dl>{rows.collect_view()}</dl>
        </details>
    }
}
