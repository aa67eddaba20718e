//! Encodes messages as bytes with postcard. JSON support would add about 60 kB to a page's first load.

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;

pub fn encode(message: &impl Serialize) -> JsValue {
    let bytes = postcard::to_allocvec(message).expect("a message is plain data");
    Uint8Array::from(&bytes[..]).into()
}

pub fn decode<T: DeserializeOwned>(event: &MessageEvent) -> Option<T> {
    let bytes: Uint8Array = event.data().dyn_into().ok()?;
    postcard::from_bytes(&bytes.to_vec()).ok()
}
