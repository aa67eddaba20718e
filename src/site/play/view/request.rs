//! What the address bar asks for.

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::hooks::use_query_map;

use super::dialogs::{DID_NOT_LOAD, play_dialogs};
use crate::puzzle::{Game, Problem, notation};
use crate::site::play::model::Address;

#[derive(Clone, PartialEq)]
pub struct Request {
    pub address: Address,
    /// Why the link could not be read.
    pub refusal: Option<String>,
}

pub type MoveReader = fn(Problem, &str) -> Result<Game, String>;

/// `None` while a link waits for the full reader of notations, which most visits never fetch.
pub fn use_request() -> Memo<Option<Request>> {
    let query = use_query_map();
    let reader = RwSignal::new(None::<MoveReader>);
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
        let query = query.read();
        let (address, refusal) = Address::read(&|key| query.get_str(key), &read_moves);
        if is_waiting.get() {
            spawn_local(async move {
                let failed: MoveReader = |_, _| Err(DID_NOT_LOAD.into());
                let part = play_dialogs().await;
                reader.try_set(Some(part.map_or(failed, |part| part.read_moves)));
            });
        }
        (!is_waiting.get()).then_some(Request { address, refusal })
    })
}
