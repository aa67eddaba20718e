//! Pieces that several figures use.

use lastpeg_drawing::Overlay;
use lastpeg_puzzle::{Pegs, Problem, counted};
use leptos::prelude::*;

use crate::site::board::EditBoard;
use crate::site::storage::resume;

/// A board on which the reader adds and removes pegs, beginning from the problem's start.
pub fn editable(problem: Problem, pegs: RwSignal<Pegs>, overlay: Signal<Overlay>) -> AnyView {
    resume::keep_pegs(pegs, problem.board());
    view! {
        <EditBoard
            board=problem.board_id()
            pegs
            overlay=Signal::derive(move || overlay.get().goal(problem.finish()))
            label="Add and remove pegs".to_string()
            on_hole=Callback::new(move |hole| pegs.set(pegs.get() ^ Pegs::only(hole)))
        />
        <div class="board-bar">
            <span class="board-status">{move || counted(pegs.get().len(), "peg")}</span>
            <button type="button" on:click=move |_| pegs.set(Pegs::NONE)>"Clear"</button>
            <button type="button" on:click=move |_| pegs.set(problem.start())>"Reset"</button>
        </div>
    }
    .into_any()
}

/// A row of a `table.figure-bars`: a heading, two numbers, and a bar whose `width` is a percentage.
pub fn bar_row(class: &'static str, [heading, first, second]: [String; 3], width: u64) -> AnyView {
    view! {
        <tr class=class>
            <th scope="row">{heading}</th>
            <td>{first}</td>
            <td>{second}</td>
            <td aria-hidden="true"><i style=format!("width:{width}%") /></td>
        </tr>
    }
    .into_any()
}

/// A number under its name, for a `dl.figure-readouts`.
pub fn readout(name: &'static str, value: Signal<String>) -> AnyView {
    view! {
        <div>
            <dt class="label">{name}</dt>
            <dd>{value}</dd>
        </div>
    }
    .into_any()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    Plain,
    Good,
    Bad,
}

/// Shows the sentence that describes the figure's state. Screen readers announce each change.
pub fn remark(said: Signal<(RemarkKind, String)>) -> AnyView {
    let said = Memo::new(move |_| said.get());
    let class = move || match said.read().0 {
        RemarkKind::Plain => "figure-remark",
        RemarkKind::Good => "figure-remark notice success",
        RemarkKind::Bad => "figure-remark notice error",
    };
    view! { <p class=class role="status">{move || said.get().1}</p> }.into_any()
}

/// Lists the holes as alternatives, such as "d1, a4 or d4".
pub fn one_of(holes: Pegs) -> String {
    let list = holes.to_string().replace(',', ", ");
    match list.rsplit_once(", ") {
        Some((most, last)) => format!("{most} or {last}"),
        None => list,
    }
}
