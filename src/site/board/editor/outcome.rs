//! The footer that the editor's panels share.

use leptos::prelude::*;

use crate::site::ui::Button;

/// Shows a summary of the panel's result, and the button that accepts it.
#[component]
pub fn Outcome(
    action: &'static str,
    is_ready: Signal<bool>,
    #[prop(into)] on_accept: Callback<()>,
    #[prop(optional)] on_back: Option<Callback<()>>,
    #[prop(optional)] undo: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="editor-outcome">
            <p role="status">{children()}</p>
            {on_back.map(|on_press| view! { <Button on_press>"Back"</Button> })}
            {undo}
            <button type="button" class="primary" disabled=move || !is_ready.get() on:click=move |_| on_accept.run(())>
                {action}
            </button>
        </div>
    }
}
