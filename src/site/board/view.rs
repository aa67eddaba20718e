//! Boards that only display a position.
//!
//! Each layer but the marbles is one string of SVG, which is far cheaper than a DOM node for each shape.

use std::sync::atomic::{AtomicUsize, Ordering};

use lastpeg_drawing::geometry::centre;
use lastpeg_drawing::{Overlay, dots, dots_view_box, marks};
use lastpeg_models::board::marbles::{Grip, Marble, Marbles, Scene};
use lastpeg_models::board::wood;
use lastpeg_puzzle::{Board, BoardId, Pegs};
use leptos::prelude::*;

use crate::site::ui::{drawn, drawn_once};

/// Changes that come quicker than this are not animated, as the animations would cut each other short.
const QUICKEST_ANIMATED_MILLIS: f64 = 150.0;

/// The wooden board and its marbles, scaled to fit its box. Without a label it is hidden from
/// screen readers.
#[component]
pub fn BoardView(
    #[prop(into)] board: Signal<BoardId>,
    #[prop(into)] pegs: Signal<Pegs>,
    #[prop(into, optional)] overlay: Signal<Overlay>,
    #[prop(into, optional)] label: Signal<String>,
    #[prop(into, optional)] grip: Signal<Grip>,
) -> impl IntoView {
    static DRAWN: AtomicUsize = AtomicUsize::new(0);
    let id = StoredValue::new(format!("board{}", DRAWN.fetch_add(1, Ordering::Relaxed)));
    let board = Memo::new(move |_| board.get());
    let scene = Memo::new(move |_| Scene {
        board: board.get(),
        pegs: pegs.get(),
        grip: grip.get(),
    });
    let moved_at = StoredValue::new((Pegs::NONE, 0.0));
    let marbles = Memo::new(move |before: Option<&Marbles>| {
        let (scene, now, (was, then)) = (scene.get(), js_sys::Date::now(), moved_at.get_value());
        if before.is_none() || was != scene.pegs {
            moved_at.set_value((scene.pegs, if before.is_some() { now } else { 0.0 }));
        }
        let mut marbles = before.cloned().unwrap_or_default();
        marbles.show(scene, now - then >= QUICKEST_ANIMATED_MILLIS);
        marbles
    });
    let marble = move |first: Marble| {
        let find = move |_: Option<&Marble>| {
            marbles
                .read()
                .all
                .iter()
                .copied()
                .find(|each| each.id == first.id)
                .unwrap_or(first)
        };
        marble(
            board.get_untracked().board(),
            Memo::new(find),
            &id.read_value(),
        )
    };
    let unnamed = move || label.read().is_empty();
    view! {
        <svg
            class="board-view"
            viewBox=move || wood::extent(board.get().board()).view_box()
            role="img"
            aria-label=move || (!unnamed()).then(|| label.get())
            aria-hidden=move || unnamed().then_some("true")
        >
            <defs {..drawn(move || wood::definitions(&id.read_value()))} />
            <g {..drawn(move || wood::draw(board.get().board(), &id.read_value()))} />
            <g {..drawn(move || marks::under_pegs(board.get().board(), &overlay.read()))} />
            <g>
                <For each=move || marbles.get().all key=|marble| marble.id children=marble />
            </g>
            <g {..drawn(move || marks::over_pegs(board.get().board(), pegs.get(), &overlay.read()))} />
        </svg>
    }
}

fn marble(board: &'static Board, marble: Memo<Marble>, id: &str) -> AnyView {
    let class = move || {
        let marble = marble.get();
        format!(
            "marble {}{}",
            marble.motion,
            if marble.jump_parity { " odd" } else { "" }
        )
    };
    let hop = move || {
        let (dx, dy) =
            (centre(board, marble.get().from) - centre(board, marble.get().hole)).rounded();
        format!("--dx:{dx}px;--dy:{dy}px")
    };
    view! {
        <g transform=move || format!("translate({})", centre(board, marble.get().hole))>
            <g class=class style=hop><use href=format!("#{id}-marble") /></g>
        </g>
    }
    .into_any()
}

/// A small board of flat dots with no animation, cheap enough to show dozens of positions at once.
#[component]
pub fn MiniBoard(
    #[prop(into)] board: Signal<BoardId>,
    #[prop(into)] pegs: Signal<Pegs>,
    #[prop(into, optional)] overlay: Signal<Overlay>,
    #[prop(into, optional)] label: Signal<String>,
) -> impl IntoView {
    let drawing = move || dots(board.get().board(), pegs.get(), &overlay.read());
    let unnamed = move || label.read().is_empty();
    view! {
        <svg
            class="mini-board"
            viewBox=move || dots_view_box(board.get().board())
            role="img"
            aria-label=move || (!unnamed()).then(|| label.get())
            aria-hidden=move || unnamed().then_some("true")
            {..drawn(drawing)}
        />
    }
}

/// A [`MiniBoard`] that never changes, hidden from screen readers.
pub fn mini_board(board: &Board, pegs: Pegs, overlay: &Overlay) -> AnyView {
    let dots = drawn_once(dots(board, pegs, overlay));
    view! { <svg class="mini-board" viewBox=dots_view_box(board) aria-hidden="true" {..dots} /> }
        .into_any()
}
