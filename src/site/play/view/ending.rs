//! The panel that says how a round ended, and suggests what to do next.

use lastpeg_links::Route;
use lastpeg_models::play::{Action, NextStep, wording};
use lastpeg_puzzle::Rating;
use leptos::prelude::*;

use super::help::hints::LiveHints;
use super::state::Play;
use crate::site::board::{revealed, then_focus_board};
use crate::site::urls::href;

#[component]
pub fn Ending(play: Play, hints: LiveHints, rating: Rating) -> impl IntoView {
    let beaten = move || {
        let beaten = play.beaten.read();
        (!beaten.is_empty())
            .then(|| view! { " " <strong>{format!("New record: {}.", beaten.join(", "))}</strong> })
    };
    let next = Memo::new(move |_| NextStep::after(play.session.read().round(), play.outlook.get()));
    let primary_if = move |is_chief: bool| if is_chief { "primary" } else { "" };
    let again = then_focus_board(move || {
        if next.get_untracked() == NextStep::WithoutHelp {
            hints.put_away();
        }
        play.act(Action::Restart);
    });
    let course = move || {
        let (session, (problem, words)) = (play.session.read(), play.on_win.get()?);
        let is_earned = rating == Rating::Perfect
            && !session.round().helped
            && problem == session.game().problem();
        is_earned.then(|| view! { <p data-stat="course"><strong>{words}</strong> " " <a href=href(Route::Progress)>"See your progress"</a></p> })
    };
    let panel = revealed();
    view! {
        <div class="play-ending" node_ref=panel class:won=rating.ge(&Rating::Genius)>
            <h2 data-stat="rating">{rating.word()}</h2>
            <p>{move || wording::ending(&play.game.read(), rating)} {beaten} " " {move || next.get().invitation()}</p>
            {course}
            <div class="row">
                <a class="button primary" href=href(Route::Puzzles) hidden=move || next.get() != NextStep::Puzzle>"Today’s puzzle"</a>
                <button type="button" class=move || primary_if(!matches!(next.get(), NextStep::Review | NextStep::Puzzle)) on:click=again>
                    {move || if play.session.read().round().given.is_empty() { "Play again" } else { "Back to the start" }}
                </button>
                <button type="button" class=move || primary_if(next.get() == NextStep::Review) on:click=then_focus_board(move || play.is_reviewing.set(true))>
                    "Review the game"
                </button>
            </div>
            <p class="muted">{move || wording::ratings(play.problem.get().finish())}</p>
        </div>
    }
}
