//! The panel of nodes waiting to be expanded: the head of the open list, or the top of the stack.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_models::watch::{Panel, State};
use lastpeg_puzzle::thousands;
use lastpeg_search::{NodeStorage, Variant, Waiting};
use leptos::prelude::*;

use super::panel_box::PanelBox;
use crate::site::board::mini_board;
use crate::site::ui::live;
use crate::site::watch::view::Watch;

#[component]
pub fn WaitingPanel(watch: Watch) -> impl IntoView {
    view! {
        <PanelBox watch panel=Panel::Waiting>
            <div class="scrolls" role="group" aria-label="The next nodes" tabindex="0">
                <div class="drawing">{live(move || watch.read_throttled(list))}</div>
            </div>
        </PanelBox>
    }
}

fn list(state: &State) -> Option<AnyView> {
    let (options, board, frame) = (
        state.search_settings.options,
        state.search_settings.problem.board(),
        state.frame.as_ref()?,
    );
    let (first, count) = (frame.waiting.as_ref()?, frame.progress.frontier.forward);
    let order = match options.variant() {
        Variant::UniformCost => "Open list, least g first",
        Variant::Greedy => "Open list, least h first",
        variant if variant.node_storage() == NodeStorage::OpenList => "Open list, least f first",
        _ => "Stack, top first",
    };
    let heading = match count > first.len() as u64 {
        true => format!("{order}: {} of {}", first.len(), thousands(count)),
        false => format!("{order}: {count}"),
    };
    let card = |node: &Waiting| {
        let (g, h) = (format!("g {}", node.g), format!("h {}", node.h));
        let (terms, rank) = match options.variant() {
            variant if variant.is_blind() => (String::new(), g),
            Variant::Greedy => (g, h),
            _ => (
                format!("{g} {h}"),
                format!("f {}", options.weight().f(node.g, node.h)),
            ),
        };
        view! {
            <li class=if node.is_new { "latest" } else { "" }>
                {mini_board(board, node.position, &Overlay::default().ring(node.landed, Tone::Accent))}
                <span>{terms}</span> " " <b>{rank}</b>
            </li>
        }
    };
    let start = mini_board(
        board,
        state.search_settings.problem.start(),
        &Overlay::default(),
    );
    let cards = match (first.is_empty(), frame.progress.iterations.is_empty()) {
        (true, true) => view! {
            <div class="ends lone tone-forward"><div>{start}<p>"Nodes wait here for their turn. A search begins with the start."</p></div></div>
        }.into_any(),
        (true, false) => view! { <p class="welcome">"Nothing is waiting."</p> }.into_any(),
        (false, _) => view! { <ol class="cards rows-2" style="--columns:4;--rows:2;--count:8">{first.iter().map(card).collect_view()}</ol> }.into_any(),
    };
    Some(view! { <h2 class="label">{heading}</h2>{cards} }.into_any())
}
