//! The panels for the readouts, and for the lower and upper bounds on the solution's cost.

use lastpeg_drawing::Tone;
use lastpeg_models::watch::{Panel, Readout, State, f_working};
use lastpeg_models::watch::{panels, readout};
use lastpeg_search::{NodeStorage, Variant, Weight};
use lastpeg_theory::Side;
use leptos::prelude::*;

use super::panel_box::PanelBox;
use crate::site::ui::{When, live, memo};
use crate::site::watch::view::Watch;

/// Shows one readout, with `children` as its label. It is left out if it does not apply to the search.
#[component]
fn Stat(
    watch: Watch,
    readout: Readout,
    #[prop(into, optional)] class: Signal<&'static str>,
    #[prop(optional)] working: Option<Signal<String>>,
    children: ChildrenFn,
) -> impl IntoView {
    let fresh = watch.signal(move |state| if readout.is_fresh(state) { "fresh" } else { "" });
    // The node's f, g and h must match the board, which is redrawn less often while Play is fast.
    let value = match readout {
        Readout::F | Readout::G | Readout::H => {
            memo(move || watch.read_throttled(|state| readout.value(state)))
        }
        _ => watch.signal(move |state| readout.value(state)),
    };
    let children = StoredValue::new(children);
    view! {
        <When shown=watch.signal(move |state| readout.applies_to(state.search_settings.options.variant()))>
            <div class=class hidden=watch.signal(move |state| !panels::shows_readout(state, readout))>
                <dt>{children.read_value()()}</dt>
                <dd><b class=fresh data-stat=readout.name()>{value}</b>{working}</dd>
            </div>
        </When>
    }
}

#[component]
pub fn RunReadouts(watch: Watch) -> impl IntoView {
    let tone =
        watch.signal(|state| Tone::of(state.progress().and_then(|progress| progress.side)).class());
    let working = |state: &State| {
        let weight = state.search_settings.options.weight();
        readout::g_and_h(state).map_or(String::new(), |(g, h)| {
            format!(" = {}", f_working(weight, g, h))
        })
    };
    let sum = memo(move || watch.read_throttled(working));
    // The tuned variant stores no frontier, and counts its newest layers instead.
    let noun = watch.signal(|state| match state.search_settings.options.variant() {
        Variant::Tuned => "layer",
        _ => "frontier",
    });
    let forward_noun =
        watch.signal(
            move |state| match state.search_settings.options.variant().node_storage() {
                NodeStorage::Layers => noun.get(),
                NodeStorage::OpenList => "open list",
                NodeStorage::Stack => "stack",
            },
        );
    let arrow = watch.signal(|state| {
        state
            .search_settings
            .options
            .variant()
            .only_side()
            .map_or(" →", |_| "")
    });
    let cutoff_name = watch.signal(|state| match readout::is_cutoff_unused(state) {
        true => "next cutoff",
        false => "cutoff",
    });
    let f_name = watch.signal(|state| {
        if state.search_settings.options.weight() == Weight::ONE {
            "f = g + h"
        } else {
            "f = g + w h"
        }
    });
    view! {
        <PanelBox watch panel=Panel::Readouts>
            <dl>
                <Stat watch readout=Readout::Direction class=tone>"direction"</Stat>
                <Stat watch readout=Readout::Cutoff>{cutoff_name}</Stat>
                <Stat watch readout=Readout::F working=sum>{f_name}</Stat>
                <Stat watch readout=Readout::G>"g, the moves made"</Stat>
                <Stat watch readout=Readout::H>"h, the estimate"</Stat>
            </dl>
            <dl>
                <Stat watch readout=Readout::Expanded>"expanded"</Stat>
                <Stat watch readout=Readout::Held>"in memory"</Stat>
                <Stat watch readout=Readout::Frontier(Side::Forward) class=Tone::Forward.class()>
                    <span class="visually-hidden">"forward "</span>{forward_noun}<span aria-hidden="true">{arrow}</span>
                </Stat>
                <Stat watch readout=Readout::Frontier(Side::Backward) class=Tone::Backward.class()>
                    <span aria-hidden="true">"← "</span><span class="visually-hidden">"backward "</span>{noun}
                </Stat>
            </dl>
        </PanelBox>
    }
}

/// Shows the two bounds on a gauge with a cell for each number of moves. Cells below the lower bound are
/// marked as ruled out, and those above the best solution's cost as bettered.
#[component]
pub fn Bounds(watch: Watch) -> impl IntoView {
    let gauge = watch.signal(|state: &State| {
        let (proved, best) =
            readout::bounds(state).map_or((0, u8::MAX), |(proved, best)| (proved.0, best.0));
        (
            state.search_settings.problem.jump_count() as u8,
            proved,
            best,
        )
    });
    let cells = move || {
        let (jumps, proved, best) = gauge.get();
        let cell = |moves: u8| {
            let class = match moves {
                _ if moves < proved => "ruled-out",
                _ if moves == best => "found",
                _ if moves > best => "bettered",
                _ => "",
            };
            view! { <i class=class data-moves=(jumps <= 9).then(|| moves.to_string()) /> }
        };
        (1..=jumps.max(1)).map(cell).collect_view()
    };
    view! {
        <PanelBox watch panel=Panel::Bounds>
            <dl><Stat watch readout=Readout::Proved>"at least"</Stat></dl>
            <div class="gauge" aria-hidden="true">{live(cells)}</div>
            <dl><Stat watch readout=Readout::Best>"best found"</Stat></dl>
        </PanelBox>
    }
}
