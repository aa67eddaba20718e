//! The panel with the bar chart of layer sizes. Each column is also a radio button that opens its layers.

use lastpeg_models::watch::draw::fronts::{self, Fronts};
use lastpeg_models::watch::{Panel, State};
use lastpeg_puzzle::{counted, thousands};
use lastpeg_search::{NodeStorage, Variant};
use leptos::prelude::*;

use super::panel_box::PanelBox;
use crate::site::ui::{Table, drawn, live, memo, row};
use crate::site::watch::view::Watch;

#[component]
pub fn Chart(watch: Watch) -> impl IntoView {
    let drawing = move || watch.read_throttled(fronts::draw);
    let rows = memo(move || watch.read_throttled(|state| Fronts::of(state).rows()));
    let most_pegs = watch.signal(|state| state.search_settings.problem.start().len() as u8);
    view! {
        <PanelBox watch panel=Panel::Chart>
            <div class="key">{live(move || watch.read_throttled(fronts_key))}</div>
            <div class="plot">
                <div class="columns" role="radiogroup" aria-label="Layer to look into">
                    {live(move || (1..=most_pegs.get()).rev().map(|pegs| column(watch, pegs)).collect_view())}
                </div>
                <div class="drawing">
                    <div {..drawn(drawing)} />
                    <div class="visually-hidden">
                        <Table caption="Both fronts by peg count" headings=fronts::HEADINGS>
                            {live(move || rows.get().into_iter().map(row).collect_view())}
                        </Table>
                    </div>
                </div>
            </div>
        </PanelBox>
    }
}

fn column(watch: Watch, pegs: u8) -> impl IntoView {
    view! {
        <label>
            <input
                type="radio"
                name="column"
                aria-label=counted(pegs.into(), "peg")
                prop:checked=watch.signal(move |state| state.column == Some(pegs))
                on:change=move |_| watch.act(|state| state.choose_column(Some(pegs)))
            />
        </label>
    }
}

/// Builds the chart's legend. Each entry is the CSS class that draws a symbol, and the symbol's meaning. An
/// entry with no meaning is left out.
fn key_of(entries: &[(&'static str, Option<&str>)]) -> AnyView {
    let entry = |&(class, meaning): &(&'static str, Option<&str>)| {
        Some(view! { <span class=class>{meaning?.to_owned()}</span> })
    };
    entries.iter().filter_map(entry).collect_view().into_any()
}

fn fronts_key(state: &State) -> AnyView {
    let variant = state.search_settings.options.variant();
    let (has_layers, is_two_sided) = (
        variant.node_storage() == NodeStorage::Layers,
        variant.only_side().is_none(),
    );
    let frontier = if variant == Variant::Bidirectional {
        "frontier"
    } else {
        "had a child cut"
    };
    let scale = format!(
        "By pegs left, on a log scale to {}:",
        thousands(Fronts::of(state).largest())
    );
    key_of(&[
        ("key-title", Some(&scale)),
        (
            "key-layer",
            Some(if has_layers { "layer" } else { "expanded" }),
        ),
        (
            "key-frontier",
            (has_layers && variant.has_cutoff()).then_some(frontier),
        ),
        (
            "key-before",
            variant.has_cutoff().then_some("iteration before"),
        ),
        (
            "key-met",
            Some(if is_two_sided { "meeting" } else { "win" }),
        ),
        ("key-forward", is_two_sided.then_some("forward")),
        ("key-backward", is_two_sided.then_some("backward")),
    ])
}
