//! The things that open over the game.

use std::time::Duration;

use leptos::html::Dialog;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::attention::focus;
use super::games::AllGames;
use super::load::LoadSolution;
use super::request::MoveReader;
use super::share::Share;
use super::state::Play;
use crate::puzzle::notation;
use crate::site::board::ProblemEditor;
use crate::site::parts::split_point;

const PATIENCE: Duration = Duration::from_secs(10);
pub const DID_NOT_LOAD: &str =
    "Part of the site did not load. Check your connection, and try again or reload the page.";

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    SetUp,
    Share,
    Load,
    Games,
}

impl Task {
    fn title(self) -> &'static str {
        match self {
            Task::SetUp => "Set up a problem",
            Task::Share => "Share",
            Task::Load => "Load a solution",
            Task::Games => "Your games",
        }
    }
}

/// Most games open no dialog, so this code is a part of its own.
#[derive(Clone, Copy)]
pub struct DialogPart {
    contents: fn(Task, Play) -> AnyView,
    pub read_moves: MoveReader,
}

split_point!(pub play_dialogs: DialogPart = DialogPart {
    contents,
    read_moves: |problem, moves| notation::read(problem, moves).map_err(|error| error.in_a_link().to_string()),
});

fn contents(task: Task, play: Play) -> AnyView {
    let problem = play.problem.get_untracked();
    match task {
        Task::SetUp => {
            let set_up = Callback::new(move |problem| {
                play.go(&mut |table, store, now| table.set_up(problem, store, now))
            });
            view! { <ProblemEditor problem action="Play this problem" on_choose=set_up links=true /> }.into_any()
        }
        // Another tab may play on while this is open.
        Task::Share => {
            let shared = Memo::new(move |_| {
                play.table
                    .with(|table| (table.shared(), table.is_watching()))
            });
            let share = move |(game, is_replay)| view! { <Share game is_replay /> };
            (move || share(shared.get())).into_any()
        }
        Task::Load => view! { <LoadSolution play /> }.into_any(),
        Task::Games => view! { <AllGames play /> }.into_any(),
    }
}

pub fn opener(play: Play, task: Task, label: &'static str, class: &'static str) -> AnyView {
    view! { <button type="button" class=class aria-haspopup="dialog" on:click=move |_| play.dialog.set(Some(task))>{label}</button> }
        .into_any()
}

#[component]
pub fn Dialogs(play: Play) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    let task = Memo::new(move |_| play.dialog.get());
    let (part, has_failed) = (RwSignal::new(None::<DialogPart>), RwSignal::new(false));
    let fetch = move || {
        has_failed.set(false);
        set_timeout(move || _ = has_failed.try_set(true), PATIENCE);
        spawn_local(async move {
            match play_dialogs().await {
                Ok(loaded) => _ = part.try_set(Some(loaded)),
                Err(_) => _ = has_failed.try_set(true),
            }
        });
    };
    Effect::new(move || {
        let Some(dialog) = dialog.get() else { return };
        if task.get().is_none() {
            return dialog.close();
        }
        if part.get().is_none() {
            fetch();
        }
        // A frame later the contents are there to take the focus.
        request_animation_frame(move || {
            if task.try_get_untracked().flatten().is_some() {
                _ = dialog.show_modal();
                focus("dialog[open] [autofocus]");
            }
        });
    });
    let contents = move || {
        let task = task.get()?;
        Some(match part.get() {
            Some(part) => untrack(|| (part.contents)(task, play)),
            None if has_failed.get() => view! {
                <div class="notice error play-notice" role="alert">
                    <p>{DID_NOT_LOAD}</p>
                    <button type="button" on:click=move |_| fetch()>"Try again"</button>
                </div>
            }
            .into_any(),
            None => view! { <p class="muted" role="status">"Loading…"</p> }.into_any(),
        })
    };
    let openers =
        [Task::SetUp, Task::Share, Task::Load].map(|task| opener(play, task, task.title(), ""));
    view! {
        <div class="row play-tasks">{Vec::from(openers)}</div>
        <dialog class="play-dialog" aria-labelledby="play-dialog" node_ref=dialog on:close=move |_| _ = play.dialog.try_set(None)>
            <header>
                <h2 id="play-dialog">{move || task.get().map(Task::title)}</h2>
                <button type="button" class="quiet" on:click=move |_| play.dialog.set(None)>"Close"</button>
            </header>
            {contents}
        </dialog>
    }
}
