//! The fronts or the graph, over a row of columns to choose from.

use leptos::prelude::*;

use super::Watch;
use crate::puzzle::{counted, thousands};
use crate::search::Variant;
use crate::site::ui::{Button, Table, When, drawn, live, row};
use crate::site::watch::draw::fronts::{self, Fronts};
use crate::site::watch::draw::graph;
use crate::site::watch::model::State;

#[component]
pub fn Chart(watch: Watch) -> impl IntoView {
    let (wants_graph, shows_graph) = (
        watch.signal(|state| state.wants_graph),
        watch.signal(State::shows_graph),
    );
    let drawing = move || {
        watch.read(if shows_graph.get() {
            graph::draw
        } else {
            fronts::draw
        })
    };
    let rows = watch.signal(|state| match state.shows_graph() {
        true => graph::rows(state),
        false => Fronts::of(state).rows(),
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
        <section class="chart" aria-label="Both fronts">
            // Apart from the drawing, because a new sheet at each step has the browser restyle the page.
            <style>{fronts::STYLE}</style>
            <div class="chart-head">
                <div class="key">{live(move || if wants_graph.get() { graph_key(watch) } else { fronts_key(watch) })}</div>
                <When shown=watch.signal(|state| !state.events.is_empty())>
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
        </section>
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

fn fronts_key(watch: Watch) -> AnyView {
    let frontier = watch.signal(|state| match state.subject.options.variant() {
        Variant::Tuned => "had a child cut",
        _ => "frontier",
    });
    view! {
        <span>"Nodes by peg count, " <b class="tone-forward">"forward"</b> " over " <b class="tone-backward">"backward"</b></span>
        <span class="key-layer">"layer"</span>
        <span class="key-frontier">{frontier}</span>
        <span class="key-before">"iteration before"</span>
        <span class="key-met">"meeting"</span>
        <span>{watch.signal(|state| format!("log scale to {}", thousands(Fronts::of(state).largest())))}</span>
    }
    .into_any()
}

fn graph_key(watch: Watch) -> AnyView {
    view! {
        <span>"Nodes by peg count"</span>
        <span class="key-kept">"kept"</span>
        <span class="key-cut">"cut"</span>
        <span class="key-pruned">"pruned"</span>
        <span class="key-duplicate">"duplicate"</span>
        <When shown=watch.signal(graph::stores_frontiers)><span class="key-halo">"frontier"</span></When>
        <span class="key-met">"meeting"</span>
        <span>"faint: earlier iteration"</span>
    }
    .into_any()
}
