//! Tells the player when something cannot be saved or read.

use lastpeg_models::saved::{RECORDS, older_name};
use lastpeg_models::storage::{StorageWarning, name_in};
use lastpeg_puzzle::BoardId;
use leptos::prelude::*;

use crate::site::storage::with_store;
use crate::site::ui::{Notice, Severity};

#[component]
pub fn StorageNotices(warnings: RwSignal<Vec<StorageWarning>>) -> impl IntoView {
    let notice = move |warning: StorageWarning| {
        let (text, actions) = match &warning {
            StorageWarning::NotSaving(cause) => (
                format!("Your game is not being saved, because {cause}. You can still play."),
                None,
            ),
            StorageWarning::Outdated => (
                "A newer version of Last Peg has run in this browser. Reload this page to use it. Your games are kept.".into(),
                Some(view! { <button type="button" on:click=|_| _ = window().location().reload()>"Reload"</button> }.into_any()),
            ),
            StorageWarning::SetAside { newer, key, text } => {
                let cause = if *newer {
                    "is from a newer version of Last Peg"
                } else {
                    "could not be read"
                };
                let copy = format!(
                    "data:text/plain;charset=utf-8,{}",
                    js_sys::encode_uri_component(text)
                );
                let read = warning.clone();
                let actions = view! {
                    <a class="button" href=copy download=format!("{key}.txt")>"Download it"</a>
                    <button type="button" on:click=move |_| dismiss(warnings, &read)>"Dismiss"</button>
                };
                let kept = format!(
                    "It has been set aside, unchanged, as {key} in this browser’s storage."
                );
                (format!("{} {cause}. {kept}", subject(key)), Some(actions.into_any()))
            }
        };
        view! { <Notice severity=Severity::Warning text>{actions}</Notice> }
    };
    move || warnings.get().into_iter().map(notice).collect_view()
}

fn dismiss(warnings: RwSignal<Vec<StorageWarning>>, read: &StorageWarning) {
    with_store(|store| store.acknowledge(read));
    warnings.set(with_store(|store| store.warnings()));
}

/// Describes the value under a storage key to the player, as in "Your saved list of records".
fn subject(key: &str) -> String {
    let mut words = older_name(name_in(key).unwrap_or_default()).split('.');
    match (words.next(), words.next().map(str::parse::<BoardId>)) {
        (Some(name), _) if name == older_name(RECORDS) => "Your saved list of records".into(),
        (_, Some(Ok(board))) => format!("A saved game on the {} board", board.title()),
        _ => "Some saved data".into(),
    }
}
