//! The review of a game that has ended, for the play page and the puzzles alike.
//!
//! A review works on a copy of the game, so that looking at a game never changes it.
//!
//! For a lost game it finds the losing jump, after which the goal was out of reach. It gives a
//! cause, and a plan of jumps to play instead. For a won game it finds the costly jumps: those that
//! raised the fewest moves in which the game could be won. The host is the page whose board the
//! review uses.

mod host;
mod model;
mod overlay;
mod state;
mod view;
pub mod why;

use leptos::prelude::*;

pub use host::{ReviewAction, ReviewHost};

use crate::puzzle::Game;
use crate::site::split::split_point;
use crate::site::ui::fetched;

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
