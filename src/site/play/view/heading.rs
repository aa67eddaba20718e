//! The board chooser, and the readouts of pegs, moves and time.

use lastpeg_links::PlayLink;
use lastpeg_models::play::Outlook;
use lastpeg_puzzle::{BoardId, Problem};
use leptos::prelude::*;

use super::clock::use_clock;
use super::state::{Play, PlayDialog};
use crate::site::board::MiniBoard;
use crate::site::urls::href;

#[component]
pub fn BoardChoice(play: Play) -> impl IntoView {
    let link = move |board: BoardId| {
        view! {
            <a
                href=href(PlayLink::Board(Some(board)))
                aria-current=move || (play.problem.get().board_id() == board).then_some("true")
            >
                <MiniBoard board pegs=Problem::standard(board).start() />
                {board.title()}
            </a>
        }
    };
    let board = Memo::new(move |_| play.problem.get().board_id());
    // The "More" button pictures the current board if that board has no button of its own.
    let shown = Signal::derive(move || {
        Some(board.get())
            .filter(|board| !board.is_familiar())
            .unwrap_or(BoardId::Hexagon37)
    });
    view! {
        <nav class="play-boards" aria-label="Boards">
            {BoardId::FAMILIAR.map(link)}
            <button
                type="button"
                aria-haspopup="dialog"
                aria-current=move || (shown.get() == board.get()).then_some("true")
                on:click=move |_| play.dialog.set(Some(PlayDialog::Boards))
            >
                <MiniBoard board=shown pegs=Signal::derive(move || Problem::standard(shown.get()).start()) />
                "More"
            </button>
        </nav>
    }
}

#[component]
pub fn Readouts(play: Play) -> impl IntoView {
    let clock = use_clock(play);
    let readout =
        |label: &'static str, stat: &'static str, value: Signal<String>, note: Signal<String>| {
            view! {
                <div>
                    <dt class="label">{label}</dt>
                    <dd class="readout-value" data-stat=stat>{value}</dd>
                    <dd class="readout-note">{note}</dd>
                </div>
            }
        };
    let pegs = readout(
        "Pegs",
        "pegs",
        Signal::derive(move || play.shown.read().pegs().len().to_string()),
        Signal::derive(move || format!("started with {}", play.problem.get().start().len())),
    );
    let moves = readout(
        "Moves",
        "moves",
        Signal::derive(move || play.shown.read().moves().len().to_string()),
        Signal::derive(move || match play.outlook.get() {
            Outlook::FewestMoves(moves) => format!("fewest possible {moves}"),
            _ => String::new(),
        }),
    );
    let help = move || match play.session.read().round() {
        round if round.is_replay() => "a replay".to_owned(),
        round if round.helped => "with help".to_owned(),
        _ => String::new(),
    };
    let time = readout("Time", "time", clock.into(), Signal::derive(help));
    view! { <dl class="play-readouts">{pegs} {moves} {time}</dl> }
}
