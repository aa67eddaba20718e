//! Taking a game out, as a link or as text, and bringing a solution in.

use leptos::ev::{ClipboardEvent, Event, FocusEvent, SubmitEvent};
use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlTextAreaElement};

use super::place::Place;
use crate::puzzle::notation::{self, MOST_BYTES, NotationError};
use crate::puzzle::{Game, Problem};
use crate::site::absolute_url;

#[component]
pub fn Share(game: Game) -> impl IntoView {
    let problem = game.problem();
    let problem_link = absolute_url(&Place::Linked(Game::new(problem)).path());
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
                absolute_url(&Place::Linked(game).path()),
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

async fn read_file(file: File) -> Result<String, String> {
    if file.size() > MOST_BYTES as f64 {
        return Err(NotationError::TooLong.to_string());
    }
    crate::site::files::text(&file).await
}

#[component]
pub fn LoadSolution(problem: Problem, on_load: Callback<Game>) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let complaint = RwSignal::new(None::<String>);
    let load = move |text: &str| {
        let problem = notation::linked_problem(text)
            .ok()
            .flatten()
            .unwrap_or(problem);
        match notation::read(problem, text) {
            Ok(game) => on_load.run(game),
            Err(error) => complaint.set(Some(error.to_string())),
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        load(&field.get().map(|field| field.value()).unwrap_or_default());
    };
    // Laying out megabytes of text would freeze the page before it could be refused.
    let refuse_huge = move |event: ClipboardEvent| {
        let text = event
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok());
        if text.is_some_and(|text| text.len() > MOST_BYTES) {
            event.prevent_default();
            complaint.set(Some(NotationError::TooLong.to_string()));
        }
    };
    let choose_file = move |event: Event| {
        let Some(file) = crate::site::files::chosen(&event) else {
            return;
        };
        spawn_local(async move {
            match (read_file(file).await, field.try_get_untracked().flatten()) {
                (Ok(text), Some(field)) => {
                    field.set_value(&text);
                    load(&text);
                }
                (Err(reason), Some(_)) => complaint.set(Some(reason)),
                (_, None) => {}
            }
        });
    };
    view! {
        <form class="load-solution" on:submit=submit>
            <p>{format!("The jumps are played from the current problem ({problem}), unless the text has a link to another.")}</p>
            <textarea
                rows=6
                autofocus
                spellcheck="false"
                autocapitalize="off"
                aria-label="Solution"
                node_ref=field
                on:paste=refuse_huge
                on:input=move |_| complaint.set(None)
            />
            <p class="muted">
                "Holes may be named (d2-d4), numbered from 0 or 1, given as column and row (42-44), or in Wikipedia’s letters."
            </p>
            {move || complaint.get().map(|text| view! { <p class="notice error" role="alert">{text}</p> })}
            <div class="row">
                <button type="submit" class="primary">"Replay"</button>
                <label class="button">
                    "Choose a file" <input type="file" class="visually-hidden" on:change=choose_file />
                </label>
            </div>
        </form>
    }
}
