//! The fronts or the graph, over a row of columns to choose from.

use leptos::prelude::*;

use super::Watch;
use super::panel_box::PanelBox;
use crate::links::View;
use crate::puzzle::{counted, thousands};
use crate::search::{Event, Fate, Keeping, Variant};
use crate::site::ui::{Button, Table, When, drawn, live, memo, row};
use crate::site::watch::draw::fronts::{self, Fronts};
use crate::site::watch::draw::graph;
use crate::site::watch::model::{Panel, State};

#[component]
pub fn Chart(watch: Watch) -> impl IntoView {
    let (wants_graph, shows_graph) = (
        watch.signal(|state| state.wants_graph),
        watch.signal(State::shows_graph),
    );
    let draw = |state: &State| match state.shows_graph() {
        true => graph::draw(state),
        false if state.awaits_graph() => maud::html! {},
        false => fronts::draw(state),
    };
    let drawing = move || watch.depict(draw);
    let key = move || match shows_graph.get() {
        true => watch.depict(graph_key),
        false => watch.depict(fronts_key),
    };
    let rows = memo(move || {
        watch.depict(|state| match state.shows_graph() {
            true => graph::rows(state),
            false => Fronts::of(state).rows(),
        })
    });
    let table = move || {
        let (caption, headings) = match shows_graph.get() {
            true => ("The search graph so far", graph::HEADINGS),
            false => ("Both fronts by peg count", fronts::HEADINGS),
        };
        view! { <Table caption headings>{live(move || rows.get().into_iter().map(row).collect_view())}</Table> }
    };
    let most_pegs = watch.signal(|state| state.subject.problem.start().len() as u8);
    view! {
        <PanelBox watch panel=Panel::Chart>
            <div class="chart-head">
                <div class="key">{live(key)}</div>
                <When shown=watch.signal(|state| !state.events.is_empty() && state.view == View::Full)>
                    <Button pressed=wants_graph on_press=watch.press(|state| state.wants_graph ^= true)>"Graph"</Button>
                </When>
            </div>
            <div class="plot">
                <div class="columns" role="radiogroup" aria-label="Layer to look into">
                    {live(move || (1..=most_pegs.get()).rev().map(|pegs| column(watch, pegs)).collect_view())}
                </div>
                <div class="drawing">
                    <div {..drawn(drawing)} />
                    <div class="visually-hidden">{live(table)}</div>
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

/// Each entry is a class, which draws its sign, and its meaning.
fn key_of(entries: &[(&'static str, Option<&str>)]) -> AnyView {
    let entry = |&(class, meaning): &(&'static str, Option<&str>)| {
        Some(view! { <span class=class>{meaning?.to_owned()}</span> })
    };
    entries.iter().filter_map(entry).collect_view().into_any()
}

fn fronts_key(state: &State) -> AnyView {
    if state.awaits_graph() {
        return ().into_any();
    }
    let variant = state.subject.options.variant();
    let (has_layers, is_two_sided) = (
        variant.keeping() == Keeping::Layers,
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

/// It names only what this run has.
fn graph_key(state: &State) -> AnyView {
    let if_any =
        |meaning, is_one: fn(&Event) -> bool| state.events.iter().any(is_one).then_some(meaning);
    let is_two_sided = state.subject.options.variant().only_side().is_none();
    key_of(&[
        ("key-title", Some("By pegs left:")),
        ("key-kept", Some("node")),
        (
            "key-cut",
            if_any("cut", |event| {
                matches!(
                    event,
                    Event::Child {
                        fate: Fate::Cut,
                        ..
                    }
                )
            }),
        ),
        (
            "key-pruned",
            if_any(
                "pruned",
                |event| matches!(event, Event::Child { fate, .. } if fate.is_pruned()),
            ),
        ),
        (
            "key-duplicate",
            if_any("duplicate", |event| {
                matches!(
                    event,
                    Event::Child {
                        fate: Fate::Duplicate,
                        ..
                    }
                )
            }),
        ),
        (
            "key-repeat",
            if_any("repeat", |event| {
                matches!(
                    event,
                    Event::Take {
                        met_before: true,
                        ..
                    }
                )
            }),
        ),
        ("key-halo", graph::halo_meaning(state)),
        (
            "key-met",
            Some(if is_two_sided { "meeting" } else { "win" }),
        ),
        (
            "key-old",
            if_any("earlier iteration", |event| {
                matches!(event, Event::Iteration { number: 2, .. })
            }),
        ),
    ])
}
