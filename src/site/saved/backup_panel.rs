//! The panel that exports and imports saved data, and says whether the browser will keep that data.

use lastpeg_models::saved::backup::{self, ImportError, Imported};
use lastpeg_models::storage::StorageWarning;
use leptos::ev::Event;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::site::files;
use crate::site::storage::persistence::is_kept;
use crate::site::storage::with_store;

async fn import(file: File) -> Result<Imported, String> {
    let refuse = |reason: ImportError| {
        format!("That file was not imported, and nothing has changed: {reason}.")
    };
    if file.size() > backup::MOST_BYTES as f64 {
        return Err(refuse(ImportError::TooLong));
    }
    let text = files::text(&file).await?;
    with_store(|store| backup::import(store, &text)).map_err(refuse)
}

pub fn export_to_file() {
    files::save(
        "games.json",
        "application/json",
        &with_store(backup::export),
    );
}

#[component]
pub fn BackupPanel(
    warnings: RwSignal<Vec<StorageWarning>>,
    on_import: Callback<()>,
) -> impl IntoView {
    let kept = RwSignal::new(false);
    let outcome = RwSignal::new(None::<Result<Imported, String>>);
    spawn_local(async move { _ = kept.try_set(is_kept(false).await) });
    let ask = move |_| {
        spawn_local(async move {
            let agreed = is_kept(true).await;
            kept.try_set(agreed);
            outcome.try_set((!agreed).then(|| {
                Err(
                    "The browser did not agree. It may once the site is bookmarked or installed. Export your games before you install it: on an iPhone or iPad the installed copy starts with none."
                        .into(),
                )
            }));
        });
    };
    let is_saving = move || {
        !warnings
            .read()
            .iter()
            .any(|warning| matches!(warning, StorageWarning::NotSaving(_)))
    };
    let status = move || match (is_saving(), kept.get()) {
        (false, _) => {
            "This browser is not saving your games, so they will go when this page closes. Export them to keep them."
        }
        (_, true) => {
            "Your games and records are in this browser only. It has agreed to keep them until you clear the site’s data."
        }
        (_, false) => {
            "Your games and records are in this browser only, and it may delete them: when space runs short or, in Safari, after seven days without a visit."
        }
    };
    let choose_file = move |event: Event| {
        if let Some(file) = files::chosen(&event) {
            spawn_local(async move {
                outcome.try_set(Some(import(file).await));
                on_import.try_run(());
            });
        }
    };
    let report = |outcome: Result<Imported, String>| match outcome {
        Ok(Imported {
            words,
            is_saved: true,
        }) => view! { <p class="notice success" role="status">{words}</p> },
        Ok(Imported { words: text, .. }) | Err(text) => {
            view! { <p class="notice error" role="alert">{text}</p> }
        }
    };
    view! {
        <p data-stat="storage">{status}</p>
        <div class="row play-tasks">
            <button type="button" on:click=|_| export_to_file()>"Export to a file"</button>
            <label class="button">
                "Import a file" <input type="file" class="visually-hidden" on:change=choose_file />
            </label>
            <button type="button" hidden=move || kept.get() || !is_saving() on:click=ask>"Ask it to keep them"</button>
        </div>
        {move || outcome.get().map(report)}
    }
}
