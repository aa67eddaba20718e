//! Reads the play page's URL into a [`Visit`].

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::hooks::use_url;

use super::dialogs::contents::{ReadMoves, play_dialogs};
use super::state::Visit;
use crate::links::PlayLink;
use crate::puzzle::{Game, Problem};
use crate::site::ui::DID_NOT_LOAD;
use crate::site::urls::query_of;
use crate::text::notation;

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
                let part = play_dialogs().await;
                reader.try_set(Some(part.map_or(failed, |part| part.read_moves)));
            });
        }
        (!is_waiting.get()).then_some(Visit { address, refusal })
    })
}
