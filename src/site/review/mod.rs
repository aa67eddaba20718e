//! The review of a game that has ended, for the play page and the puzzles alike.
//!
//! A review works on a copy of the game, so that looking at a game never changes it.
//!
//! The *host* is the page whose board the review uses. The rules are in `lastpeg_models::review`.

mod host;
mod view;
pub mod why;

use leptos::prelude::*;

pub use host::ReviewHost;

use crate::site::split::split_point;
use crate::site::ui::fetched;
use lastpeg_puzzle::Game;

type StartReview = fn(Game, ReviewHost, Callback<Option<Game>>) -> AnyView;

split_point!(review_code in dialogs: StartReview = view::review);

/// Returns the review's text and buttons. `on_close` is given the game to play on from, if the
/// player chose one.
pub fn review(game: Game, host: ReviewHost, on_close: Callback<Option<Game>>) -> AnyView {
    let game = StoredValue::new(game);
    fetched(review_code, move |start| {
        start(game.get_value(), host, on_close)
    })
}
