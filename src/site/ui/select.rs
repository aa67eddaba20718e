//! A drop-down list.

use leptos::prelude::*;

#[component]
pub fn Select(
    label: &'static str,
    /// The options, each as a value and its title.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(into)] chosen: Signal<String>,
    on_choose: Callback<String>,
) -> impl IntoView {
    let shown = Memo::new(move |_| (options.get(), chosen.get()));
    let options = move || {
        let (options, chosen) = shown.get();
        let option = |(value, title): (String, String)| {
            view! { <option prop:selected=value == chosen value=value.clone()>{title}</option> }
        };
        options.into_iter().map(option).collect_view()
    };
    view! {
        <select aria-label=label on:change=move |event| on_choose.run(event_target_value(&event))>{options}</select>
    }
}
