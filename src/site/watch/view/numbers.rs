//! The readouts, and the two bounds closing in.

use leptos::prelude::*;

use super::Watch;
use super::panel_box::PanelBox;
use crate::drawing::Tone;
use crate::search::{Keeping, Variant, Weight};
use crate::site::ui::live;
use crate::site::watch::model::{Panel, Readout, State, f_working};
use crate::theory::Side;

/// Its children are its name.
#[component]
fn Stat(
    watch: Watch,
    readout: Readout,
    #[prop(into, optional)] class: Signal<&'static str>,
    #[prop(optional)] working: Option<Signal<String>>,
    children: Children,
) -> impl IntoView {
    let fresh = watch.signal(move |state| if readout.is_fresh(state) { "fresh" } else { "" });
    view! {
        <div class=class>
            <dt>{children()}</dt>
            <dd><b class=fresh data-stat=readout.name()>{watch.signal(move |state| readout.value(state))}</b>{working}</dd>
        </div>
    }
}

#[component]
pub fn RunReadouts(watch: Watch) -> impl IntoView {
    let tone =
        watch.signal(|state| Tone::of(state.progress().and_then(|progress| progress.side)).class());
    let sum = watch.signal(|state| {
        state.g_and_h().map_or(String::new(), |(g, h)| {
            format!(" = {}", f_working(state.subject.options.weight(), g, h))
        })
    });
    // The tuned variant stores no frontier, and counts its newest layers instead.
    let noun = watch.signal(|state| match state.subject.options.variant() {
        Variant::Tuned => "layer",
        _ => "frontier",
    });
    let forward_noun = watch.signal(
        move |state| match state.subject.options.variant().keeping() {
            Keeping::Layers => noun.get(),
            Keeping::OpenList => "open list",
            Keeping::Stack => "stack",
        },
    );
    let f_name = watch.signal(|state| {
        if state.subject.options.weight() == Weight::ONE {
            "f = g + h"
        } else {
            "f = g + w h"
        }
    });
    view! {
        <PanelBox watch panel=Panel::Readouts>
            <dl>
                <Stat watch readout=Readout::Direction class=tone>"direction"</Stat>
                <Stat watch readout=Readout::Cutoff>"cutoff"</Stat>
                <Stat watch readout=Readout::F working=sum>{f_name}</Stat>
                <Stat watch readout=Readout::Expanded>"nodes expanded"</Stat>
                <Stat watch readout=Readout::Frontier(Side::Forward) class=Tone::Forward.class()>
                    <span class="visually-hidden">"forward "</span>{forward_noun}<span aria-hidden="true">" →"</span>
                </Stat>
                <Stat watch readout=Readout::Frontier(Side::Backward) class=Tone::Backward.class()>
                    <span aria-hidden="true">"← "</span><span class="visually-hidden">"backward "</span>{noun}
                </Stat>
            </dl>
        </PanelBox>
    }
}

/// A cell for each number of moves: ruled out from the left, and bettered from the right.
#[component]
pub fn Bounds(watch: Watch) -> impl IntoView {
    let gauge = watch.signal(|state: &State| {
        let (proved, best) = state
            .progress()
            .map_or((0, u8::MAX), |p| (p.proved().0, p.best.0));
        (state.subject.problem.jump_count() as u8, proved, best)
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
            view! { <i class=class data-moves=(jumps <= 14).then(|| moves.to_string()) /> }
        };
        (1..=jumps.max(1)).map(cell).collect_view()
    };
    view! {
        <PanelBox watch panel=Panel::Bounds>
            <dl><Stat watch readout=Readout::Proved>"proved at least"</Stat></dl>
            <div class="gauge" aria-hidden="true">{live(cells)}</div>
            <dl><Stat watch readout=Readout::Best>"best found"</Stat></dl>
        </PanelBox>
    }
}
