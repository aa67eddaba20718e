//! Shows whichever dialog is open, and fetches the dialogs' code on first use.

use leptos::prelude::*;

use super::games::AllGames;
use super::load::LoadSolution;
use super::more_boards::MoreBoards;
use super::opener::opener;
use super::share::Share;
use super::sheet::solution_sheet;
use crate::site::board::{EditorPanel, ProblemEditor};
use crate::site::play::view::state::{Play, PlayDialog};
use crate::site::split::split_point;
use crate::site::ui::{Dialog, fetched, live};

impl PlayDialog {
    fn title(self) -> &'static str {
        match self {
            PlayDialog::Boards => "More boards",
            PlayDialog::SetUp(_) => "Set up a problem",
            PlayDialog::Share => "Share",
            PlayDialog::Load => "Load a solution",
            PlayDialog::Games => "Your games",
            PlayDialog::Sheet => "A sheet to follow",
        }
    }
}

split_point!(fetch_contents in dialogs: fn(PlayDialog, Play) -> AnyView = contents);

fn contents(which: PlayDialog, play: Play) -> AnyView {
    let problem = play.problem.get_untracked();
    match which {
        PlayDialog::Boards => view! { <MoreBoards play /> }.into_any(),
        PlayDialog::SetUp(first) => {
            let set_up = Callback::new(move |problem| {
                play.go(&mut |session, store, now| session.set_up(problem, store, now))
            });
            view! { <ProblemEditor problem first accept="Play this problem" on_choose=set_up links=true /> }.into_any()
        }
        // Another tab may play on while this is open.
        PlayDialog::Share => {
            let shared = Memo::new(move |_| {
                play.session
                    .with(|session| (session.shared(), session.is_watching()))
            });
            let share = move |(game, is_replay)| view! { <Share game is_replay /> };
            (move || share(shared.get())).into_any()
        }
        PlayDialog::Load => view! { <LoadSolution play /> }.into_any(),
        PlayDialog::Games => view! { <AllGames play /> }.into_any(),
        PlayDialog::Sheet => {
            let from = untrack(|| play.solution_on_show()).map_or(0, |solution| solution.made);
            solution_sheet(play.game.get_untracked(), from)
        }
    }
}

#[component]
pub fn Dialogs(play: Play) -> impl IntoView {
    let which = Memo::new(move |_| play.dialog.get());
    let contents = move || {
        let which = which.get()?;
        Some(fetched(fetch_contents, move |contents| {
            contents(which, play)
        }))
    };
    let openers = [
        PlayDialog::SetUp(EditorPanel::Problem),
        PlayDialog::Share,
        PlayDialog::Load,
    ]
    .map(|which| opener(play, which, which.title(), ""));
    view! {
        <div class="row play-tasks">{Vec::from(openers)}</div>
        <Dialog title=Signal::derive(move || which.get().map(PlayDialog::title)) on_close=move || _ = play.dialog.try_set(None)>
            {live(contents)}
        </Dialog>
    }
}
