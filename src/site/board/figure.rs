//! A playable position for the reading pages.

use lastpeg_drawing::Overlay;
use lastpeg_puzzle::{BoardId, Finish, Jump, Move, Pegs, counted};
use lastpeg_text::notation;
use leptos::prelude::*;

use super::PlayBoard;
use crate::site::storage::resume;
use crate::site::ui::Button;

/// A playable board with its own Undo and Reset.
#[component]
pub fn PlayFigure(
    board: BoardId,
    start: Pegs,
    #[prop(optional, into)] goal: Option<Finish>,
    #[prop(optional, into)] overlay: Signal<Overlay>,
    #[prop(optional, into)] label: Signal<String>,
    /// A signal that the figure keeps equal to the position on the board.
    #[prop(optional)]
    position: Option<RwSignal<Pegs>>,
    /// The jumps made so far. The caller may also change them.
    #[prop(optional)]
    line: RwSignal<Vec<Jump>>,
) -> impl IntoView {
    let read = |text: &str| {
        notation::read_own(text).filter(|line| board.board().play(start, line).is_some())
    };
    resume::keep(
        line,
        &board.to_string(),
        |line| notation::write(line, ","),
        read,
    );
    let pegs = Signal::derive(move || {
        line.read()
            .iter()
            .fold(start, |pegs, jump| jump.toggle(pegs))
    });
    if let Some(position) = position {
        Effect::new(move || position.set(pegs.get()));
    }
    let jumps = Signal::derive(move || board.board().legal_jumps(pegs.get()).collect::<Vec<_>>());
    let overlay = Signal::derive(move || goal.into_iter().fold(overlay.get(), Overlay::goal));
    let status = move || {
        let (left, moves) = (
            counted(pegs.get().len(), "peg"),
            Move::group(&line.read()).len(),
        );
        match pegs.get().single() {
            _ if goal.is_some_and(|goal| goal.is_met_by(pegs.get())) => {
                format!("Solved in {}", counted(moves, "move"))
            }
            Some(last) => format!("One peg, on {last}"),
            None if jumps.read().is_empty() => format!("{left}, no jump left"),
            None => left,
        }
    };
    let untouched = Signal::derive(move || line.read().is_empty());
    view! {
        <div class="play-figure">
            <PlayBoard board pegs jumps overlay label on_jump=Callback::new(move |jump| line.write().push(jump)) />
            <div class="board-bar">
                <span class="board-status" role="status">{status}</span>
                <Button idle=untouched on_press=move || _ = line.write().pop()>"Undo"</Button>
                <Button idle=untouched on_press=move || line.write().clear()>"Reset"</Button>
            </div>
        </div>
    }
}
