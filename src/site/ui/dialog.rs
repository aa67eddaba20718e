//! A modal dialog, and a helper that moves the focus.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Button;

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// A page's one modal dialog.
#[component]
pub fn Dialog(
    /// The dialog's title. The dialog is open while this is `Some`.
    #[prop(into)]
    title: Signal<Option<&'static str>>,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    let is_open = Memo::new(move |_| title.get().is_some());
    Effect::new(move || {
        let Some(dialog) = element.get() else { return };
        if !is_open.get() {
            return dialog.close();
        }
        // It opens one frame later, when its contents exist and can take the focus.
        request_animation_frame(move || {
            if is_open.try_get_untracked() == Some(true) {
                _ = dialog.show_modal();
                focus("dialog[open] [autofocus]");
            }
        });
    });
    view! {
        <dialog aria-label=title node_ref=element on:close=move |_| _ = on_close.try_run(())>
            <header>
                <h2>{title}</h2>
                <Button class="quiet" on_press=on_close>"Close"</Button>
            </header>
            {children()}
        </dialog>
    }
}
