//! The interface between a page with a board and a review that is open on it.

use lastpeg_drawing::Overlay;
use lastpeg_models::review::state::ReviewAction;
use lastpeg_puzzle::Game;
use leptos::prelude::*;

/// What the page is to show in place of its own game.
#[derive(Clone, PartialEq)]
pub struct ReviewPicture {
    pub game: Game,
    pub overlay: Overlay,
    /// How many jumps of the game under review led to the position.
    pub place: usize,
    /// Jumps of that game, numbered from 1, each with a remark for the list of moves.
    pub remarks: Vec<(usize, String)>,
}

/// The link between a page and its review. The page creates it, and the review fills it in while it
/// is open.
#[derive(Clone, Copy, Default)]
pub struct ReviewHost {
    pub picture: RwSignal<Option<ReviewPicture>>,
    pub(super) on_action: StoredValue<Option<Callback<ReviewAction>>>,
}

impl ReviewHost {
    /// Passes the action to the review. It returns false if none is open.
    pub fn act(self, action: ReviewAction) -> bool {
        let on_action = self.on_action.get_value();
        on_action.and_then(|act| act.try_run(action)).is_some()
    }
}
