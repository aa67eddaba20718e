//! A figure that offers each familiar board with its standard problem.

use lastpeg_drawing::Overlay;
use lastpeg_puzzle::{BoardId, Problem};
use leptos::prelude::*;

use crate::site::board::PlayFigure;
use crate::site::storage::resume;
use crate::site::ui::Button;

pub fn figure(first: BoardId) -> AnyView {
    let chosen = RwSignal::new(first);
    resume::keep(chosen, "board", BoardId::to_string, |name| {
        name.parse().ok()
    });
    let choices = BoardId::FAMILIAR.map(|id| {
        let pressed = Signal::derive(move || chosen.get() == id);
        view! { <Button pressed on_press=move || chosen.set(id)>{id.title()}</Button> }
    });
    let board = move || {
        let (board, problem) = (chosen.get(), Problem::standard(chosen.get()));
        let overlay = Overlay::default().names();
        view! { <PlayFigure board start=problem.start() goal=problem.finish() overlay label=problem.to_string() /> }
    };
    let facts = move || {
        let board = chosen.get().board();
        format!(
            "{} holes. Start with {} empty, and finish on {}.",
            board.holes.len(),
            board.standard_vacancy,
            board.standard_finish
        )
    };
    view! {
        {board}
        <div class="figure-side">
            <div class="row" role="group" aria-label="Board">{Vec::from(choices)}</div>
            <p role="status">{facts}</p>
        </div>
    }
    .into_any()
}
