//! The board in play, with whatever the hint and the coach draw on it.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_puzzle::Rating;
use leptos::prelude::*;

use super::state::Play;
use crate::site::board::PlayBoard;

#[component]
pub fn SessionBoard(play: Play) -> impl IntoView {
    let pegs = Signal::derive(move || {
        play.turn.track();
        play.shown.read().pegs()
    });
    let jumps = Signal::derive(move || {
        if play.paused.get() {
            Vec::new()
        } else {
            play.shown.read().legal_jumps()
        }
    });
    let next_given = Memo::new(move |_| {
        let session = play.session.read();
        let next = session.game().line().get(session.game().made().len());
        next.copied().filter(|_| session.is_watching())
    });
    let overlay = Signal::derive(move || {
        let mut overlay = Overlay::default().goal(play.problem.get().finish());
        if let Some(next) = next_given.get() {
            overlay = overlay
                .jump(next, Tone::Accent)
                .tag(next.holes().without(next.over));
        }
        if let Some(review) = &*play.review.picture.read() {
            overlay = review.overlay.clone();
        } else {
            overlay = play.hints.read().draw(overlay, &play.game.read());
        }
        if play.hole_names.get() {
            overlay.names()
        } else {
            overlay
        }
    });
    let board = Memo::new(move |_| play.problem.get().board_id());
    view! {
        <div class="play-table" class:perfect=move || play.game.read().rating() == Some(Rating::Perfect) class:paused=play.paused>
            <PlayBoard board pegs jumps overlay on_jump=Callback::new(move |jump| play.jump(jump)) page_keys=true />
            <div class="play-veil" hidden=move || !play.paused.get() on:click=move |_| play.toggle_pause()>
                <p><strong>"Paused"</strong> "Tap here or press P to go on."</p>
            </div>
        </div>
    }
}
