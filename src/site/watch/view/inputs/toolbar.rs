//! The page's title bar, in which the names of the search and the problem are menus.

use lastpeg_models::SearchSettings;
use lastpeg_search::Variant;
use leptos::prelude::*;

use crate::site::search_choice::{ProblemSelect, problem_title};
use crate::site::ui::{Button, Select, When, memo};
use crate::site::watch::view::handle::{Watch, WatchDialog};

#[component]
pub fn Toolbar(watch: Watch, choose: Callback<SearchSettings>) -> impl IntoView {
    let search_settings = watch.signal(|state| state.search_settings);
    let variants =
        || Vec::from(Variant::ALL.map(|each| (each.name().to_owned(), each.title().to_owned())));
    let variant = memo(move || search_settings.get().options.variant());
    let choose_variant = Callback::new(move |name: String| {
        _ = name
            .parse()
            .map(|variant| choose.run(search_settings.get_untracked().with_variant(variant)));
    });
    let is_altered = memo(move || search_settings.get().search_title() != variant.get().title());
    view! {
        <div class="toolbar">
            <TitleChoice words=memo(move || variant.get().title().to_owned())>
                <Select label="Variant" options=variants() chosen=memo(move || variant.get().to_string()) on_choose=choose_variant />
            </TitleChoice>
            <span class="muted">"on"</span>
            <TitleChoice words=memo(move || problem_title(search_settings.get().problem))>
                <ProblemSelect search_settings choose />
            </TitleChoice>
            <When shown=is_altered>
                <Button class="chooser altered" on_press=watch.opener(WatchDialog::Switches)>"Switches changed"</Button>
            </When>
        </div>
    }
}

/// Shows part of the title, with an invisible `<select>` laid over it. A visible `<select>` would be as
/// wide as its longest option.
#[component]
fn TitleChoice(words: Signal<String>, children: Children) -> impl IntoView {
    view! { <div class="title-choice"><span>{words}</span>{children()}</div> }
}
