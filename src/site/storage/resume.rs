//! Keeps whatever a person is in the middle of, so that it is there when they come back.
//!
//! A page hands over a signal, which gets back the value that it had and is then saved at each change.
//! Unlike a game or a record, such a value has no format version: one that cannot be read is dropped.

use lastpeg_models::storage::PREFIX;
use lastpeg_puzzle::{Board, Pegs};
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

/// The key prefix that separates these values from the games and records in `localStorage`.
const DEVICE_PREFIX: &str = "lastpeg.resume.";

/// How long a value is kept.
#[derive(Clone, Copy)]
pub enum Lifetime {
    /// The value lasts until the tab is closed. This suits a figure, a draft, or the tab's history.
    Tab,
    /// The value is shared by all tabs, and lasts until it is forgotten. This suits a lesson, a
    /// puzzle or a review.
    Device,
}

impl Lifetime {
    fn locate(self, name: &str) -> Option<(Storage, String)> {
        let (storage, prefix) = match self {
            Lifetime::Tab => (window().session_storage(), PREFIX),
            Lifetime::Device => (window().local_storage(), DEVICE_PREFIX),
        };
        Some((storage.ok()??, format!("{prefix}{name}")))
    }

    fn read(self, name: &str) -> Option<String> {
        let (storage, key) = self.locate(name)?;
        storage.get_item(&key).ok()?
    }

    fn write(self, name: &str, text: &str) {
        self.locate(name)
            .map(|(storage, key)| storage.set_item(&key, text));
    }

    pub fn load<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        serde_json::from_str(&self.read(name)?).ok()
    }

    pub fn save(self, name: &str, value: &impl Serialize) {
        self.write(name, &json(value));
    }

    pub fn forget(self, name: &str) {
        self.locate(name)
            .map(|(storage, key)| storage.remove_item(&key));
    }
}

fn json<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Drops every lesson, puzzle and review that is under way.
pub fn forget_all_on_device() {
    if let Some((storage, prefix)) = Lifetime::Device.locate("") {
        let keys: Vec<String> = (0..).map_while(|place| storage.key(place).ok()?).collect();
        for key in keys.iter().filter(|key| key.starts_with(&prefix)) {
            _ = storage.remove_item(key);
        }
    }
}

/// Restores the value that the signal had when the page was left, and saves each new one. Nothing
/// is stored while the value's text equals that of the signal's initial value.
pub fn keep_as<T: Send + Sync + 'static>(
    signal: RwSignal<T>,
    lifetime: Lifetime,
    name: String,
    write: fn(&T) -> String,
    read: impl FnOnce(&str) -> Option<T>,
) {
    let first = write(&signal.read_untracked());
    if let Some(value) = lifetime.read(&name).and_then(|text| read(&text)) {
        signal.set(value);
    }
    save_changes(
        lifetime,
        name,
        first,
        Box::new(move || write(&signal.read())),
    );
}

/// The part of [`keep_as`] that is not generic, so that it is compiled once.
fn save_changes(lifetime: Lifetime, name: String, first: String, text: Box<dyn Fn() -> String>) {
    Effect::new(move || match text() {
        text if text == first => lifetime.forget(&name),
        text => lifetime.write(&name, &text),
    });
}

/// Like [`keep_as`], for a value that is written as JSON.
pub fn keep_json<T: Serialize + DeserializeOwned + Send + Sync + 'static>(
    signal: RwSignal<T>,
    lifetime: Lifetime,
    name: &str,
) {
    keep_as(signal, lifetime, name.to_owned(), json, |text| {
        serde_json::from_str(text).ok()
    });
}

/// The prefix of the current figure's storage names. The functions below save nothing unless one is
/// in the context.
#[derive(Clone)]
pub struct FigureKey(pub String);

/// Keeps one part of the state of the figure that is being drawn.
pub fn keep<T: Send + Sync + 'static>(
    signal: RwSignal<T>,
    name: &str,
    write: fn(&T) -> String,
    read: impl FnOnce(&str) -> Option<T>,
) {
    if let Some(FigureKey(owner)) = use_context() {
        keep_as(
            signal,
            Lifetime::Tab,
            format!("{owner}.{name}"),
            write,
            read,
        );
    }
}

/// Like [`keep`], for a value that is written as JSON.
pub fn keep_value<T: Serialize + DeserializeOwned + Send + Sync + 'static>(
    signal: RwSignal<T>,
    name: &str,
) {
    keep(signal, name, json, |text| serde_json::from_str(text).ok());
}

pub fn keep_pegs(signal: RwSignal<Pegs>, board: &Board) {
    keep(signal, "pegs", Pegs::to_string, |text| {
        board.pegs(text).ok()
    });
}

pub fn keep_count(signal: RwSignal<usize>, most: usize) {
    let read = |text: &str| text.parse().ok().filter(|&count| count <= most);
    keep(signal, "count", usize::to_string, read);
}
