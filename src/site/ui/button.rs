use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(into, optional)] class: Signal<&'static str>,
    /// The name of a button that shows only an icon.
    #[prop(into, optional)]
    label: Signal<&'static str>,
    /// Makes it a toggle.
    #[prop(into, optional)]
    pressed: Option<Signal<bool>>,
    /// It has nothing to do. It stays focusable, so that the last press does not drop the focus.
    #[prop(into, optional)]
    idle: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let label = move || Some(label.get()).filter(|label| !label.is_empty());
    view! {
        <button
            type="button"
            class=class
            title=label
            aria-label=label
            aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
            aria-disabled=move || idle.get().then_some("true")
            on:click=move |_| on_press.run(())
        >
            {children()}
        </button>
    }
}

/// Strokes on a grid of 24 by 24.
#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! { <svg class="icon-strokes" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}
