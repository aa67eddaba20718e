//! Saves text as a download, and reads a file that the user chooses.

use leptos::prelude::{document, event_target};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Event, File, FileReader, HtmlElement, HtmlInputElement, Url};

pub fn save(name: &str, media_type: &str, text: &str) {
    let attempt = || -> Result<(), JsValue> {
        let kind = BlobPropertyBag::new();
        kind.set_type(media_type);
        let blob =
            Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &kind)?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link = document().create_element("a")?;
        link.set_attribute("href", &url)?;
        link.set_attribute("download", &format!("lastpeg-{name}"))?;
        link.unchecked_into::<HtmlElement>().click();
        // Some browsers start to read the file only after the click has returned.
        gloo_timers::callback::Timeout::new(60_000, move || drop(Url::revoke_object_url(&url)))
            .forget();
        Ok(())
    };
    if let Err(error) = attempt() {
        web_sys::console::error_1(&error);
    }
}

/// The file that an `<input type="file">` has just been given.
pub fn chosen(event: &Event) -> Option<File> {
    let input = event_target::<HtmlInputElement>(event);
    let file = input.files()?.get(0);
    // Clearing the input lets the user choose the same file again after correcting it.
    input.set_value("");
    file
}

pub async fn text(file: &File) -> Result<String, String> {
    let read = async {
        let reader = FileReader::new().ok()?;
        let ended = js_sys::Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
        reader.read_as_text(file).ok()?;
        JsFuture::from(ended).await.ok()?;
        reader.result().ok()?.as_string()
    };
    read.await
        .ok_or("The browser could not read that file.".into())
}
