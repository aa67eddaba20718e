//! The map, and in its corner the board: the node being expanded, or the chosen dot.

use lastpeg_drawing::{Badge, Overlay};
use lastpeg_models::map::{Camera, dot_counts, takeaway, what_a_dot_is};
use lastpeg_models::watch::mapping;
use lastpeg_models::watch::{NodeDetail, Panel, State, travel_overlay};
use lastpeg_puzzle::counted;
use leptos::prelude::*;

use super::Watch;
use super::panels::panel_box::PanelBox;
use crate::site::board::{BoardView, mini_board};
use crate::site::map::MapView;
use crate::site::ui::{Button, When, live, memo};

#[component]
pub fn Stage(watch: Watch) -> impl IntoView {
    let source = watch.scene_source();
    let note = memo(move || {
        watch.read_throttled(|state| {
            let scene = mapping::scene(state)?;
            let takeaway = takeaway(scene);
            // A phone has no room for both the key and the takeaway, so the key may be hidden. A sampled
            // map always keeps its key, which says that it is a sample.
            let key_may_go = takeaway.is_some() && scene.explored.sampling() == 1;
            let rest = takeaway.unwrap_or_else(|| dot_counts(scene));
            Some((what_a_dot_is(scene), key_may_go, rest))
        })
    });
    let note = live(move || {
        note.get().map(|(key, key_may_go, rest)| {
            view! { <span class=if key_may_go { "if-room" } else { "" }>{key} " "</span>{rest} }
        })
    });
    view! {
        <div class="stage">
            <PanelBox watch panel=Panel::Map>
                <p class="map-note">{note}</p>
                <MapView
                    source
                    camera=RwSignal::new(Camera::default())
                    is_playing=watch.signal(|state| state.is_playing)
                    on_choose=Callback::new(move |dot| watch.act(|state| mapping::choose_dot(state, dot)))
                    on_follow=watch.press(mapping::go_to_chosen)
                />
            </PanelBox>
            <When shown=watch.signal(State::shows_node)><NodePanel watch /></When>
        </div>
    }
}

#[component]
fn NodePanel(watch: Watch) -> impl IntoView {
    let board = watch.signal(|state| state.search_settings.problem.board_id());
    let node_detail = memo(move || watch.read_throttled(NodeDetail::of));
    let pegs = memo(move || node_detail.read().pegs);
    let overlay = memo(move || node_detail.read().overlay.clone());
    let label = memo(move || format!("{} on {}", counted(pegs.get().len(), "peg"), pegs.get()));
    let (fates, caption) = (
        memo(move || node_detail.read().fates.clone()),
        memo(move || node_detail.read().caption.clone()),
    );
    let twin = move || {
        let ((pegs, jump, g), side) =
            node_detail.with(|node_detail| node_detail.twin.zip(node_detail.side))?;
        let overlay = travel_overlay(Overlay::default(), side, jump);
        Some(
            view! { <div class="twin">{mini_board(board.get().board(), pegs, &overlay)}{format!("twin, g = {g}")}</div> },
        )
    };
    view! {
        <PanelBox watch panel=Panel::Node>
            <h2 class="label">{memo(move || node_detail.read().title.clone())}</h2>
            <div class="node-board"><BoardView board pegs overlay label />{live(twin)}</div>
            <p class="caption">{live(move || fates.get().into_iter().map(fate_count).collect_view())}{caption}</p>
            <When shown=watch.signal(|state| mapping::chosen_expansion(state).is_some())>
                <Button class="follow" on_press=watch.press(mapping::go_to_chosen)>"Go to its step"</Button>
            </When>
        </PanelBox>
    }
}

/// Shows how many arrows have a badge, which also serves as the legend for that badge.
fn fate_count((badge, count): (Badge, usize)) -> AnyView {
    view! { <span class=format!("fate-count {} {}", badge.word(), badge.tone().class())>{format!("{}: {count}", badge.word())}</span> " " }.into_any()
}
