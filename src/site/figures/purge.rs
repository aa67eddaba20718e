//! A figure for practising a purge: a sequence of jumps that clears one block of pegs.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_figures::{Purge, PurgeProgress};
use lastpeg_puzzle::{Finish, Problem, counted};
use leptos::prelude::*;

use super::shared::{RemarkKind, remark};
use crate::site::board::PlayFigure;
use crate::site::storage::resume;
use crate::site::ui::Button;

pub fn figure(problem: Problem, purge: Purge) -> AnyView {
    let (block, catalyst) = (purge.block, purge.catalyst());
    let position = RwSignal::new(problem.start());
    let guided = RwSignal::new(false);
    resume::keep_value(guided, "guided");
    let progress = Memo::new(move |_| purge.progress(position.get()));
    let overlay = Signal::derive(move || {
        let overlay = Overlay::default().names().tint(block, Tone::A);
        let overlay = overlay.goal(Finish::On(catalyst));
        match progress.get() {
            PurgeProgress::Next(jump) if guided.get() => overlay.jump(jump, Tone::Accent),
            _ => overlay,
        }
    });
    let said = Signal::derive(move || {
        let left = counted(position.get().len() - catalyst.len(), "jump");
        match progress.get() {
            PurgeProgress::Done => (
                RemarkKind::Good,
                format!("Purged. The block is gone, and the catalyst is back on {catalyst}."),
            ),
            PurgeProgress::Spoiled => (
                RemarkKind::Bad,
                "The purge cannot be finished from here. Undo, and try another jump.".into(),
            ),
            PurgeProgress::Next(jump) if guided.get() => (
                RemarkKind::Plain,
                format!("Jump {jump}, with {left} to go."),
            ),
            PurgeProgress::Next(_) => (
                RemarkKind::Plain,
                format!("In {left}, clear the gold holes and end with a peg on {catalyst}."),
            ),
        }
    });
    view! {
        <PlayFigure board=problem.board_id() start=problem.start() overlay position label="Purge drill".to_string() />
        <div class="figure-side">
            <div class="row"><Button pressed=guided on_press=move || guided.set(!guided.get())>"Guide me"</Button></div>
            {remark(said)}
        </div>
    }
    .into_any()
}
