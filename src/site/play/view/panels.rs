//! Everything below the controls, including the hints and their solver.
//!
//! It is a separate wasm part that loads after the board, so that a slow phone can play sooner.

use leptos::prelude::*;

use super::controls::KeyHelp;
use super::dialogs::contents::Dialogs;
use super::dialogs::games::OtherGames;
use super::heading::BoardChoice;
use super::help::hints::LiveHints;
use super::help::more_help::MoreHelp;
use super::help::outlook::follow_outlook;
use super::history::{MoveList, RecordBook};
use super::message::Message;
use super::notices::{OriginNotice, UnwinnableNotice};
use super::state::Play;
use crate::site::saved::StorageNotices;
use crate::site::split::split_point;

split_point!(pub play_panels in play_panels: fn(Play) -> AnyView = panels);

fn panels(play: Play) -> AnyView {
    let hints = LiveHints::new(play);
    follow_outlook(play);
    let set_hole_names = move |event| {
        let shown = event_target_checked(&event);
        play.hole_names.set(shown);
        play.store(|store| store.change_settings(|settings| settings.hole_names = shown));
    };
    let near = view! {
        <StorageNotices warnings=play.warnings />
        <UnwinnableNotice play hints />
        <Message play hints />
        <OriginNotice play />
        <MoreHelp play hints />
        <BoardChoice play />
    }
    .into_any();
    view! {
        {near}
        <section aria-labelledby="play-problem">
            <header><h2 id="play-problem" class="label">"Problem"</h2></header>
            <p data-stat="problem">{move || play.problem.get().to_string()}</p>
            <Dialogs play />
        </section>
        <MoveList play />
        <OtherGames play />
        <RecordBook play />
        <section class="play-options">
            <label><input type="checkbox" prop:checked=play.hole_names on:change=set_hole_names /> "Show hole names"</label>
            <KeyHelp />
        </section>
    }
    .into_any()
}
