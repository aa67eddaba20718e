//! A text field whose contents can be copied to the clipboard.

use leptos::ev::FocusEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlTextAreaElement;

use super::Button;

/// Shows read-only text, with a button that copies it.
#[component]
pub fn CopyField(
    label: &'static str,
    action: &'static str,
    #[prop(default = 2)] rows: u32,
    text: String,
    /// Receives a message that says whether the text was copied.
    status: RwSignal<&'static str>,
) -> impl IntoView {
    let copied = text.clone();
    let press = move || {
        let text = copied.clone();
        spawn_local(async move {
            status.try_set(match copy(&text).await {
                true => "Copied.",
                false => "This browser would not copy. Select the text and copy it by hand.",
            });
        });
    };
    view! {
        <div class="share-field">
            <span class="label">{label}</span>
            <Button on_press=press>{action}</Button>
            <textarea readonly rows=rows aria-label=label prop:value=text on:focus=select_all />
        </div>
    }
}

fn select_all(event: FocusEvent) {
    event_target::<HtmlTextAreaElement>(&event).select();
}

async fn copy(text: &str) -> bool {
    // A page that is not served securely has no clipboard at all.
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
