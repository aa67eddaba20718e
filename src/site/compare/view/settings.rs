//! The controls that choose what to compare: the problem, the searches, and their switches and limits.

use lastpeg_links::{CompareLink, Key, ToQuery};
use lastpeg_models::SearchSettings;
use lastpeg_models::compare::Measurements;
use lastpeg_search::Variant;
use leptos::prelude::*;
use leptos_router::hooks::use_url;

use crate::site::navigation::use_query_writer;
use crate::site::search_choice::{
    LimitSelects, ProblemSelect, SET_UP, SetUp, SwitchBoxes, WeightSelect,
};
use crate::site::split::split_point;
use crate::site::ui::{Button, Dialog, When, fetched, memo};
use crate::site::urls::query_of;

split_point!(compare_dialog in dialogs: fn(SearchSettings, Callback<SearchSettings>) -> AnyView = |search_settings, choose| {
    view! { <SetUp search_settings choose /> }.into_any()
});

#[component]
pub fn CompareSettings(measurements: RwSignal<Measurements>) -> impl IntoView {
    let search_settings = memo(move || measurements.read().settings());
    let (query_writer, is_setting_up) = (use_query_writer(), RwSignal::new(false));
    let visit = move |link: CompareLink| {
        is_setting_up.set(false);
        query_writer.write(
            link.query(),
            link.search.problem == search_settings.get_untracked().problem,
        );
    };
    let choose = Callback::new(move |new| {
        visit(measurements.with_untracked(|measurements| measurements.link_to(new)))
    });
    let flip = Callback::new(move |switch| {
        visit(measurements.with_untracked(|measurements| measurements.link_flipping(switch)))
    });
    let weigh = Callback::new(move |weight| {
        let mut link = measurements.read_untracked().link.clone();
        link.search.weight = weight;
        visit(link);
    });
    let blind_prunes = memo(move || measurements.read().link.blind_prunes);
    let flip_prunes = move || {
        let mut link = measurements.read_untracked().link.clone();
        link.blind_prunes ^= true;
        visit(link);
    };
    let raced = memo(move || measurements.read().link.raced());
    let checkbox = move |variant: Variant| {
        let flip = move |_| {
            let mut link = measurements.read_untracked().link.clone();
            let is_wanted = |each: &Variant| link.raced().contains(each) != (*each == variant);
            let wanted: Vec<Variant> = Variant::ALL.into_iter().filter(is_wanted).collect();
            link.choose(&wanted);
            visit(link);
        };
        view! {
            <label>
                <input type="checkbox" prop:checked=move || raced.read().contains(&variant) disabled=move || raced.get() == [variant] on:change=flip />
                {variant.title()}
            </label>
        }
    };
    let is_plain = query_of(&use_url().read_untracked()).has_only(
        &[
            Key::PROBLEM.as_slice(),
            &[
                Key::Preset,
                Key::Variant,
                Key::Variants,
                Key::Prunes,
                Key::Embed,
            ],
        ]
        .concat(),
    );
    view! {
        <section class="compare-settings" aria-label="Settings">
            <h1>"Compare searches"</h1>
            <div class="row">
                <ProblemSelect search_settings choose />
                <Button on_press=move || is_setting_up.set(true)>"Set up"</Button>
            </div>
            <details>
                <summary>"Searches"</summary>
                <div class="switches">{Vec::from(Variant::ALL.map(checkbox))}</div>
            </details>
            <details open=!is_plain>
                <summary>"Switches and limits"</summary>
                <SwitchBoxes setting=Callback::new(move |switch| Some(measurements.read().has(switch))) flip />
                <div class="row">
                    <Button pressed=blind_prunes on_press=flip_prunes>"With prunes"</Button>
                    <span class="muted">"for the searches with no h"</span>
                    <WeightSelect weight=memo(move || measurements.read().link.search.weight) choose=weigh />
                    <LimitSelects search_settings choose node_limits=&["", "100", "10000", "1000000", "100000000"] />
                </div>
            </details>
            <Dialog title=memo(move || is_setting_up.get().then_some(SET_UP)) on_close=move || is_setting_up.set(false)>
                <When shown=memo(move || is_setting_up.get())>{fetched(compare_dialog, move |set_up| set_up(search_settings.get_untracked(), choose))}</When>
            </Dialog>
        </section>
    }
}
