//! Taking a game out, as a link or as text.

use leptos::ev::FocusEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlTextAreaElement;

use crate::puzzle::{Game, notation};
use crate::site::absolute_url;
use crate::site::play::model::Address;

#[component]
pub fn Share(game: Game, is_replay: bool) -> impl IntoView {
    let problem = game.problem();
    let problem_link = absolute_url(&Address::Problem(problem).path());
    let text = format!(
        "{problem}\n{problem_link}\n\n{}\n",
        notation::write(game.made(), ", ")
    );
    let status = RwSignal::new("");
    let field = move |label: &'static str, action: &'static str, rows: u32, value: String| {
        let copied = value.clone();
        let copy = move |_| {
            let text = copied.clone();
            spawn_local(async move {
                status.try_set(if copy(&text).await {
                    "Copied."
                } else {
                    "This browser would not copy. Select the text and copy it by hand."
                });
            });
        };
        view! {
            <div class="share-field">
                <span class="label">{label}</span>
                <button type="button" on:click=copy>{action}</button>
                <textarea
                    readonly
                    rows=rows
                    aria-label=label
                    prop:value=value
                    on:focus=select_all
                />
            </div>
        }
    };
    let played = (!game.made().is_empty()).then(|| {
        [
            field(
                "Link to this game",
                "Copy game link",
                2,
                absolute_url(&Address::of_line(game.clone(), is_replay).path()),
            ),
            field("This game as text", "Copy as text", 5, text),
        ]
    });
    view! {
        {field("Link to this problem", "Copy problem link", 2, problem_link)}
        {played}
        <p class="share-status" role="status">{status}</p>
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
