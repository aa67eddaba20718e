//! Shows the layers with one peg count in detail: a sample of their boards, and the fates of their
//! children.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_models::map::draw::{fate_class, fate_title};
use lastpeg_models::watch::State;
use lastpeg_models::watch::draw::fronts::Fronts;
use lastpeg_models::wording::{nodes, percent};
use lastpeg_puzzle::{counted, thousands};
use lastpeg_search::{Fate, LayerRecord, SampleNode};
use lastpeg_theory::Side;
use leptos::prelude::*;

use super::side_tag::side_tag;
use crate::site::board::mini_board;

pub fn layers(state: &State, pegs: u8) -> AnyView {
    let fronts = Fronts::of(state);
    let begun = Side::BOTH
        .into_iter()
        .filter_map(|side| fronts.layer(side, pegs));
    let layers: Vec<AnyView> = begun.map(|record| layer(state, record)).collect();
    view! {
        <h2 class="label">{format!("Layers with {}", counted(pegs.into(), "peg"))}</h2>
        {layers.is_empty().then(|| view! { <p>"Neither side's latest iteration has begun a layer here."</p> })}
        {layers}
    }
    .into_any()
}

fn layer(state: &State, layer: &LayerRecord) -> AnyView {
    let (sample, fates) = (&state.samples[layer.side], layer.tally.fates);
    let board = |node: &SampleNode| {
        view! {
            <li>
                {mini_board(state.search_settings.problem.board(), node.position, &Overlay::default())}
                <span class="visually-hidden">{format!("{}: ", node.position)}</span>
                {format!("g {}, h {}", node.g, node.h)}
            </li>
        }
    };
    let met = || Fate::ALL.into_iter().rev().filter(|&fate| fates[fate] > 0);
    let stretch = |fate| view! { <i class=fate_class(fate) style=format!("width:{}", percent(fates[fate], fates.generated())) /> };
    let term = |(place, fate)| {
        view! {
            {if place == 0 { " = " } else { " + " }}
            <span class=fate_class(fate)><b>{thousands(fates[fate])}</b> " " {fate_title(fate)}</span>
        }
    };
    let shown = if (sample.len() as u64) < layer.nodes {
        "A sample:"
    } else {
        "All of them:"
    };
    let counts = format!(
        " {}, {} expanded. {shown}",
        nodes(layer.nodes),
        thousands(layer.tally.expanded)
    );
    view! {
        <div class=format!("layer {}", Tone::of(layer.side).class())>
            <p>{side_tag(layer.side)}{counts}</p>
            <ul>{sample.iter().map(board).collect_view()}</ul>
            <div>
                <div class="fate-bar">{met().map(stretch).collect_view()}</div>
                <p class="fates">
                    <span><b>{thousands(fates.generated())}</b> " generated"</span>
                    {met().enumerate().map(term).collect_view()}
                </p>
            </div>
        </div>
    }
    .into_any()
}
