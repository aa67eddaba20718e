//! Boards to look at. Each layer is one string of SVG, which is far cheaper than a node for each shape.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

use super::marbles::{Grip, Scene};
use super::{Overlay, wood};
use crate::drawing::{dots, dots_view_box, marks};
use crate::puzzle::{Board, BoardId, Pegs};

/// Changes that come quicker than this would cut each other's animations short, and only flicker.
const QUICKEST_ANIMATED_MILLIS: f64 = 150.0;

/// Wood and marbles, scaled to fit its box. Without a label it is hidden from screen readers.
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
    let (mut before, mut moved_at) = (None::<Scene>, 0.0);
    let marbles = move || {
        let (scene, now) = (scene.get(), js_sys::Date::now());
        let mut before = before.replace(scene);
        if before.is_some_and(|before| before.pegs != scene.pegs) {
            before = before.filter(|_| now - moved_at >= QUICKEST_ANIMATED_MILLIS);
            moved_at = now;
        }
        scene.draw(before, &id.read_value())
    };
    let unnamed = move || label.read().is_empty();
    view! {
        <svg
            class="board-view"
            viewBox=move || wood::frame(board.get().board()).view_box()
            role="img"
            aria-label=move || (!unnamed()).then(|| label.get())
            aria-hidden=move || unnamed().then_some("true")
        >
            <defs inner_html=wood::definitions(&id.read_value()) />
            <g inner_html=move || wood::draw(board.get().board(), &id.read_value()) />
            <g inner_html=move || marks::under_pegs(board.get().board(), &overlay.read()) />
            <g inner_html=marbles />
            <g inner_html=move || marks::over_pegs(board.get().board(), pegs.get(), &overlay.read()) />
        </svg>
    }
}

/// Flat dots with no animation, for showing positions by the dozen.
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
            inner_html=drawing
        />
    }
}

/// A [`MiniBoard`] as markup, hidden from screen readers.
pub fn mini_board(board: &Board, pegs: Pegs, overlay: &Overlay) -> String {
    let (view_box, dots) = (dots_view_box(board), dots(board, pegs, overlay));
    format!(r#"<svg class="mini-board" viewBox="{view_box}" aria-hidden="true">{dots}</svg>"#)
}
