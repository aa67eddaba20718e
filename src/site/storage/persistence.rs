//! Asking the browser not to delete what the site has stored.

use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;

/// Whether the browser has agreed to keep the site's storage, after asking it to if `ask`.
pub async fn is_kept(ask: bool) -> bool {
    // A page that is not served securely cannot even ask.
    let storage = window().navigator().storage();
    let answer = match storage.is_undefined() {
        true => return false,
        false if ask => storage.persist(),
        false => storage.persisted(),
    };
    let Ok(answer) = answer else { return false };
    JsFuture::from(answer)
        .await
        .is_ok_and(|answer| answer.is_truthy())
}

pub fn ask_to_keep() {
    spawn_local(async { _ = is_kept(true).await });
}
