//! The panel under the controls: how the round ended, the hint, or what to do.

use lastpeg_advice::{Hint, Retreat, Verdict};
use lastpeg_coach::explain_hint;
use lastpeg_models::play::{Action, HintState, Outlook, wording};
use lastpeg_puzzle::{Game, Problem, counted};
use lastpeg_search::Proof;
use leptos::prelude::*;

use super::ending::Ending;
use super::help::hints::LiveHints;
use super::help::reviewing::reviewing;
use super::state::Play;
use crate::site::board::{revealed, then_focus_board};
use crate::site::review::why::Why;
use crate::site::split::split_point;
use crate::site::ui::{fetched, live};

split_point!(fetch_why in dialogs: fn(Problem, Proof) -> AnyView = |problem, proof| {
    view! { <Why problem proof /> }.into_any()
});

#[component]
pub fn Message(play: Play, hints: LiveHints) -> impl IntoView {
    let rating = Memo::new(move |_| play.game.read().rating());
    let is_played = Memo::new(move |_| !play.game.read().made().is_empty());
    let ending = move || {
        rating.get().map(|rating| match is_played.get() {
            true => view! { <Ending play hints rating /> }.into_any(),
            false => view! { <p class="notice warning">{wording::NO_JUMP}</p> }.into_any(),
        })
    };
    let hint = move || {
        let state = hints.hint.get();
        let game = play.game.get_untracked();
        match state {
            HintState::None => ().into_any(),
            HintState::Pending => {
                view! { <p class="muted play-pending">"Searching… " <span>"The solver is slow to answer, and may still be loading."</span></p> }.into_any()
            }
            HintState::Failed(reason) => {
                view! { <p class="notice error">{reason}</p> }.into_any()
            }
            HintState::Ready(hint) => view! { <Advice play hints game hint /> }.into_any(),
        }
    };
    let is_idle = move || rating.get().is_none() && *hints.hint.read() == HintState::None;
    // A line that has ended can still be reviewed after some of its jumps are undone.
    let can_review =
        move || is_idle() && play.session.read().round().has_ended() && !play.is_replay.get();
    let aim = move || {
        hints
            .state
            .read()
            .aim
            .summary(&play.game.read())
            .filter(|_| rating.get().is_none())
    };
    view! {
        {reviewing(play)}
        <div class="play-message" hidden=play.is_reviewing>
            {ending}
            <div aria-live="polite">
                {hint}
                {live(move || aim().map(|text| view! { <p data-stat="aim">{text}</p> }))}
                {move || hints.state.read().summary().filter(|_| is_idle()).map(|text| view! { <p class="muted">{text}</p> })}
            </div>
            <button type="button" hidden=move || !can_review() on:click=then_focus_board(move || play.is_reviewing.set(true))>"Review the game"</button>
            <p class="muted" hidden=move || !is_idle() || hints.coach.get() || hints.aim.get() || can_review()>
                {move || wording::prompt(&play.session.read(), play.outlook.get() == Outlook::Unwinnable)}
            </p>
        </div>
    }
}

#[component]
fn Advice(play: Play, hints: LiveHints, game: Game, hint: Hint) -> impl IntoView {
    let (headline, mut sentence) = explain_hint(&hint, game.remaining());
    if hint.verdict == Verdict::Goal && (hint.line.len() > 1 || hints.aim.get_untracked()) {
        sentence += hints
            .state
            .read_untracked()
            .aim
            .remark_on(&game, &hint.line);
    }
    let (problem, made) = (game.remaining(), game.made().len());
    let tone = match hint.verdict {
        Verdict::Goal => "notice success",
        Verdict::Elsewhere | Verdict::Unknown => "notice warning",
        Verdict::Lost => "notice error",
    };
    // A winning hint is an arrow on the board, so the page must not scroll away to its text.
    let verdict = if hint.verdict == Verdict::Goal {
        NodeRef::new()
    } else {
        revealed()
    };
    let is_gone = hint.proof.is_some();
    let way_back = move || match hints.retreat.get() {
        Some(retreat) => way_back(play, retreat, made),
        None if is_gone => {
            view! { <p class="muted">"Looking for the last position that could still win…"</p> }
                .into_any()
        }
        None => ().into_any(),
    };
    let why = hint
        .proof
        .clone()
        .map(StoredValue::new)
        .map(|proof| fetched(fetch_why, move |why| why(problem, proof.get_value())));
    view! {
        <div class=format!("play-advice {tone}") data-verdict=hint.verdict.name()>
            <div class="play-verdict" node_ref=verdict><strong>{headline}</strong> " " {sentence}</div>
            {way_back}
            {why}
        </div>
    }
}

fn way_back(play: Play, retreat: Retreat, made: usize) -> AnyView {
    let Some(place) = retreat.last_winnable else {
        let text = match retreat.first_lost {
            Some(0) => "The goal was out of reach from the start.",
            _ => "No earlier position was proved winnable in the time allowed.",
        };
        return view! { <p>{text}</p> }.into_any();
    };
    let distance = counted(made.saturating_sub(place), "jump");
    let kind = if retreat.first_lost == Some(place + 1) {
        "that could still win"
    } else {
        "known to win"
    };
    view! {
        <button type="button" on:click=then_focus_board(move || play.act(Action::GoTo(place)))>
            {format!("Go back {distance}, to the last position {kind}")}
        </button>
    }
    .into_any()
}
