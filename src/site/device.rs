//! Reads what this device allows: a search's default memory budget, and whether to reduce motion.

use lastpeg_models::memory_budget;
use leptos::prelude::window;

pub(super) fn measure() {
    let gibibytes = js_sys::Reflect::get(&window().navigator(), &"deviceMemory".into());
    let touch = window().match_media("(pointer: coarse)").ok().flatten();
    memory_budget::set_for_device(
        gibibytes.ok().and_then(|size| size.as_f64()),
        touch.is_some_and(|query| query.matches()),
    );
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    matches!(query, Ok(Some(query)) if query.matches())
}
