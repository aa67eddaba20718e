//! Reads the play page's URL into a [`Visit`].

use std::cell::Cell;

use lastpeg_links::PlayLink;
use lastpeg_puzzle::{Game, Problem};
use lastpeg_text::notation;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::hooks::use_url;

use super::state::Visit;
use crate::site::split::split_point;
use crate::site::ui::DID_NOT_LOAD;
use crate::site::urls::query_of;

type ReadMoves = fn(Problem, &str) -> Result<Game, String>;

split_point!(fetch_reader in dialogs: ReadMoves = |problem, moves| {
    notation::read(problem, moves).map_err(|error| error.in_a_link().to_string())
});

/// Returns the visit that the URL asks for. It is `None` while a link in another notation waits for
/// the full notation reader, whose code most visits never fetch.
pub fn use_visit() -> Memo<Option<Visit>> {
    let url = use_url();
    let reader = RwSignal::new(None::<ReadMoves>);
    Memo::new(move |_| {
        let is_waiting = Cell::new(false);
        let read_moves = |problem: Problem, moves: &str| {
            let own = notation::read_own(moves).and_then(|line| Game::after(problem, line));
            match (own, reader.get()) {
                (Some(game), _) => Ok(game),
                (None, Some(read)) => read(problem, moves),
                (None, None) => {
                    is_waiting.set(true);
                    Err(String::new())
                }
            }
        };
        let (address, refusal) = PlayLink::read(&query_of(&url.read()), &read_moves);
        if is_waiting.get() {
            spawn_local(async move {
                let failed: ReadMoves = |_, _| Err(DID_NOT_LOAD.into());
                reader.try_set(Some(fetch_reader().await.unwrap_or(failed)));
            });
        }
        (!is_waiting.get()).then_some(Visit { address, refusal })
    })
}
