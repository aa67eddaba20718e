//! The interactive figures of the reading pages.
//!
//! A stage is an element of the static page whose `data-figure` attribute describes a figure. The
//! figure renders straight into its stage, whose grid has a place for a board, a `.board-bar` and a
//! `.figure-side`. `style/figures.css` reserves their room beforehand, so the page does not move.
//!
//! A readout is a labelled number, and a remark is the sentence that describes the figure's state.

mod boards;
mod colours;
mod lesson;
mod opening;
mod pagoda;
mod purge;
mod searching;
mod shared;

use lastpeg_drawing::Overlay;
use lastpeg_figures::{Figure, Kind};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::board::{PlayFigure, SolutionPlayer};
use super::navigation::select;
use super::storage::resume::FigureKey;
use super::urls::root;

/// Mounts every figure in the document. They last until the current reactive owner is cleaned up.
pub fn mount_figures() {
    searching::solving::SharedWorker::provide();
    let route = root().get_attribute("data-route").unwrap_or_default();
    for (number, stage) in select("[data-figure]").into_iter().enumerate() {
        let settings = stage.get_attribute("data-figure").unwrap_or_default();
        let Ok(figure) = settings.parse::<Figure>() else {
            continue;
        };
        stage.set_text_content(None);
        let keeper = FigureKey(format!("figure./{route}.{number}"));
        let is_opening = matches!(stage.closest(".opening"), Ok(Some(_)));
        let mounted = leptos::mount::mount_to(stage.unchecked_into(), move || {
            provide_context(keeper);
            match is_opening {
                true => opening::figure(figure.problem),
                false => live(figure),
            }
        });
        StoredValue::new_local(mounted);
    }
}

fn live(Figure { problem, kind }: Figure) -> AnyView {
    let (board, start, goal) = (problem.board_id(), problem.start(), problem.finish());
    match kind {
        Kind::Play { names } => {
            let plain = Overlay::default();
            let overlay = if names { plain.names() } else { plain };
            view! { <PlayFigure board start goal overlay label=problem.to_string() /> }.into_any()
        }
        Kind::Replay { line } => {
            view! { <SolutionPlayer board start goal jumps=line names=true /> }.into_any()
        }
        Kind::Boards => boards::figure(board),
        Kind::Purge(purge) => purge::figure(problem, purge),
        Kind::Colours => colours::figure(problem),
        Kind::Pagoda(weights) => pagoda::figure(problem, weights),
        Kind::Estimate { line } => searching::estimate::figure(problem, &line),
        Kind::Heuristic => searching::heuristic::figure(problem),
        Kind::Prunes => searching::prunes::figure(problem),
        Kind::Census => searching::census::figure(problem),
        Kind::Patterns(choices) => searching::patterns::figure(problem, choices),
        Kind::Prove {
            variant,
            mebibytes,
            has_map,
            ..
        } => searching::prove::figure(problem, variant, mebibytes, has_map),
        Kind::Iterations { bidirectional } => searching::iterations::figure(problem, bidirectional),
        Kind::Lesson { .. } => lesson::figure(problem),
    }
}
