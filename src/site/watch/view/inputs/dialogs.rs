//! The page's dialogs: problem set-up, switches, sharing and help.

use lastpeg_links::{CompareLink, Route};
use lastpeg_models::SearchSettings;
use lastpeg_puzzle::thousands;
use lastpeg_search::{Options, Switch};
use leptos::prelude::*;

use super::keys;
use super::share::ShareRun;
use crate::site::search_choice::{LimitSelects, SET_UP, SetUp, SwitchBoxes, WeightSelect};
use crate::site::split::split_point;
use crate::site::ui::{Dialog, Table, When, fetched, live, memo};
use crate::site::urls::{href, is_embedded};
use crate::site::watch::view::handle::{Watch, WatchDialog};

#[component]
pub fn WatchDialogs(watch: Watch, choose: Callback<SearchSettings>) -> impl IntoView {
    let which = memo(move || watch.dialog.get());
    let title = memo(move || {
        which.get().map(|which| match which {
            WatchDialog::SetUp => SET_UP,
            WatchDialog::Switches => "Switches",
            WatchDialog::Share => "Share and export",
            WatchDialog::Help => "Help",
        })
    });
    let close = move || watch.dialog.set(None);
    let set_up = Callback::new(move |search_settings| {
        close();
        choose.run(search_settings);
    });
    let contents = move || {
        let which = which.get()?;
        Some(fetched(watch_dialogs, move |contents: DialogContents| {
            contents(which, watch, [choose, set_up])
        }))
    };
    view! { <Dialog title on_close=close>{live(contents)}</Dialog> }
}

type DialogContents = fn(WatchDialog, Watch, [Callback<SearchSettings>; 2]) -> AnyView;

split_point!(watch_dialogs in dialogs: DialogContents = |which, watch, [choose, set_up]| {
    let search_settings = watch.signal(|state| state.search_settings);
    match which {
        WatchDialog::SetUp => view! { <SetUp search_settings=search_settings.get_untracked() choose=set_up /> }.into_any(),
        WatchDialog::Switches => view! { <Switches search_settings choose /> }.into_any(),
        WatchDialog::Share => view! { <ShareRun watch /> }.into_any(),
        WatchDialog::Help => view! { <Help /> }.into_any(),
    }
});

#[component]
fn Switches(
    search_settings: Signal<SearchSettings>,
    choose: Callback<SearchSettings>,
) -> impl IntoView {
    let compare = memo(move || href(CompareLink::of(search_settings.get().link())));
    let change = move |change: &dyn Fn(Options) -> Options| {
        let search_settings = search_settings.get_untracked();
        choose.run(SearchSettings {
            options: change(search_settings.options),
            ..search_settings
        });
    };
    let setting = Callback::new(move |switch: Switch| {
        let options = search_settings.get().options;
        switch
            .applies_to(options.variant())
            .then(|| options.has(switch))
    });
    let flip =
        Callback::new(move |switch| change(&|options| options.with(switch, !options.has(switch))));
    let weigh =
        Callback::new(move |weight| change(&|options| options.weighted(weight).unwrap_or(options)));
    let steppable = move || {
        let options = search_settings.get().options;
        let most = thousands(options.most_steppable()?);
        Some(format!(
            "{} can be stepped through its first {most} expansions.",
            options.variant().title()
        ))
    };
    view! {
        <SwitchBoxes setting flip />
        <div class="row">
            <When shown=memo(move || search_settings.get().options.variant().has_breakable_h())>
                <WeightSelect weight=memo(move || search_settings.get().options.weight()) choose=weigh />
            </When>
            <LimitSelects search_settings choose node_limits=&["", "10", "100", "1000", "10000"] />
        </div>
        {live(move || steppable().map(|limit| view! { <p>{limit}</p> }))}
        <p class="muted">"A change starts the run again. " <a href=compare>"Compare searches"</a> " measures what each is worth."</p>
    }
}

#[component]
fn Help() -> impl IntoView {
    let row = |(keys, meaning): (&'static str, &'static str)| {
        let keys = keys.split(' ').map(|key| view! { <kbd>{key}</kbd> " " });
        view! { <tr><th scope="row">{keys.collect_view()}</th><td>{meaning}</td></tr> }
    };
    view! {
        <div class="help">
            <Table caption="Keys" headings=&["Key", "What it does"]>{Vec::from(keys::HELP.map(row))}</Table>
            <p>
                "Click a line of the pseudocode to set a breakpoint, and Play will stop there. "
                "Click a dot of the map to see its board. Under More, click a column of the chart to see that layer's boards, or a child or a row of the ledger to go to its step."
            </p>
            <p>
                <b>"g"</b> " is the moves made so far, " <b>"h"</b> " a count of moves still needed, and " <b>"f"</b> " their sum. "
                "A child with f over the " <b>"cutoff"</b> " is cut, and its parent joins the " <b>"frontier"</b> ". "
                <a href=href(Route::Algorithm) target=is_embedded().then_some("_blank")>"How the algorithm works"</a>
            </p>
        </div>
    }
}
