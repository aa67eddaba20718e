//! Asks the browser not to delete what the site has stored.

use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;

/// Returns whether the browser has agreed to keep the site's storage. With `ask`, it requests that first.
pub async fn is_kept(ask: bool) -> bool {
    // `navigator.storage` is undefined on a page that is not served securely.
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
