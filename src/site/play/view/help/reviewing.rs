//! Opens a review of the current round, and opens it again for a player who comes back.

use lastpeg_models::play::Action;
use lastpeg_models::saved::Round;
use lastpeg_puzzle::Game;
use leptos::prelude::*;

use crate::site::play::view::state::Play;
use crate::site::review::review;
use crate::site::storage::resume::Lifetime;
use crate::site::ui::{live, memo};

/// The storage name of the round under review.
const KEPT: &str = "play.review";

/// Reopens a saved review if its round is the current one. A page load replaces a won round with a
/// new one, so the reviewed round may first have to be resumed from the list.
fn reopen(play: Play, reviewed: &Round) {
    let session = play.session.get_untracked();
    let (round, is_it) = (session.round(), |round: &Round| {
        round.id == reviewed.id && round.extends(reviewed)
    });
    if round.id.is_none()
        && round.has_same_setup(reviewed)
        && session.rounds().all().iter().any(is_it)
    {
        play.change(&mut |session, store, now| session.resume(reviewed, store, now));
    }
    let session = play.session.read_untracked();
    play.is_reviewing
        .set(is_it(session.round()) && session.round().has_ended());
}

fn play_on(play: Play, game: &Game) {
    let shared = play.game.read_untracked().shared_jumps(game.made());
    play.act(Action::GoTo(shared));
    for &jump in &game.made()[shared..] {
        play.act(Action::Jump(jump));
    }
}

pub fn reviewing(play: Play) -> AnyView {
    if let Some(reviewed) = Lifetime::Device.load(KEPT) {
        reopen(play, &reviewed);
    }
    let is_reviewing = memo(move || play.is_reviewing.get());
    Effect::new(move |was_reviewing: Option<bool>| {
        if is_reviewing.get() {
            play.take_help();
            Lifetime::Device.save(KEPT, play.session.read_untracked().round());
        } else if was_reviewing == Some(true) {
            Lifetime::Device.forget(KEPT);
        }
        is_reviewing.get()
    });
    let on_close = Callback::new(move |from: Option<Game>| {
        play.is_reviewing.set(false);
        if let Some(game) = from {
            play_on(play, &game);
        }
    });
    live(move || {
        is_reviewing
            .get()
            .then(|| untrack(|| review(play.game.get(), play.review, on_close)))
    })
}
