//! The five commands, as buttons and as keys.

use lastpeg_models::board::commands::PlayCommand;
use lastpeg_models::play::Action;
use leptos::ev;
use leptos::prelude::*;

use super::state::Play;
use crate::site::board::is_page_key;
use crate::site::ui::{Button, Icon};

/// Returns the button's name, and its icon as an SVG path.
fn name_and_icon(command: PlayCommand, mode: Mode) -> (&'static str, &'static str) {
    const PLAY: &str = "M8 5l11 7-11 7z";
    const PAUSE: &str = "M9 5v14M15 5v14";
    match command {
        PlayCommand::Undo if mode.is_watching => ("Back", "M15 5l-7 7 7 7"),
        PlayCommand::Undo => ("Undo", "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4"),
        PlayCommand::Redo if mode.is_watching => ("Next", "M9 5l7 7-7 7"),
        PlayCommand::Redo => ("Redo", "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4"),
        PlayCommand::Hint => (
            "Hint",
            "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
        ),
        PlayCommand::Restart => ("Restart", "M5 5v14M19 5l-9 7 9 7z"),
        PlayCommand::Pause if mode.is_replay && mode.is_replaying => ("Stop", PAUSE),
        PlayCommand::Pause if mode.is_replay => ("Play", PLAY),
        PlayCommand::Pause if mode.is_paused => ("Resume", PLAY),
        PlayCommand::Pause => ("Pause", PAUSE),
    }
}

fn run(command: PlayCommand, play: Play) {
    match command {
        PlayCommand::Undo => play.act(Action::Undo),
        PlayCommand::Redo => play.act(Action::Redo),
        // A review hides the buttons of the other commands, so their keys must not end it.
        _ if play.is_reviewing.get_untracked() => {}
        PlayCommand::Restart => play.act(Action::Restart),
        _ if !command.is_available(&play.session.read_untracked()) => {}
        PlayCommand::Hint => play.ask_hint(),
        PlayCommand::Pause if play.is_replay.get_untracked() => play.toggle_replay(),
        PlayCommand::Pause => play.toggle_pause(),
    }
}

/// The state that the buttons' names depend on. A replay has no clock, so there Pause starts and
/// stops playback.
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
        if let Some(command) = PlayCommand::of_key(&event.key()).filter(|_| is_page_key(&event)) {
            event.prevent_default();
            if !event.repeat() || matches!(command, PlayCommand::Undo | PlayCommand::Redo) {
                run(command, play);
            }
        }
    });
    on_cleanup(move || listener.remove());

    let mode = Memo::new(move |_| Mode {
        is_paused: play.paused.get(),
        is_replay: play.is_replay.get(),
        is_watching: play.session.read().is_watching(),
        is_replaying: play.replaying.get(),
    });
    let button = move |command: PlayCommand| {
        view! {
            <Button
                class=Signal::derive(move || if command == PlayCommand::Redo && mode.get().is_watching { "primary" } else { "" })
                idle=Signal::derive(move || !command.is_available(&play.session.read()))
                on_press=move || run(command, play)
                attr:aria-keyshortcuts=command.keys()
            >
                <Icon path=Signal::derive(move || name_and_icon(command, mode.get()).1) />
                {move || name_and_icon(command, mode.get()).0}
            </Button>
        }
    };
    view! { <div class="play-controls" role="group" aria-label="Game">{PlayCommand::ALL.map(button)}</div> }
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
    let commands =
        PlayCommand::ALL.map(|command| (command.keys(), name_and_icon(command, Mode::default()).0));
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
