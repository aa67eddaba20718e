//! Buttons and their icons.

use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(into, optional)] class: Signal<&'static str>,
    /// The name of a button that shows only an icon.
    #[prop(into, optional)]
    label: Signal<&'static str>,
    /// Whether the button is pressed. Passing this makes it a toggle.
    #[prop(into, optional)]
    pressed: Option<Signal<bool>>,
    /// Whether the button has nothing to do. It is then marked `aria-disabled` but stays focusable,
    /// so that the press that made it idle does not lose the focus. It still calls `on_press`.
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

/// An icon, drawn by stroking an SVG path on a grid of 24 by 24.
#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! { <svg class="icon-strokes" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}
