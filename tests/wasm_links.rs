//! Links and the worker's address follow the sub-path and release named by the page.
#![cfg(all(target_arch = "wasm32", feature = "site"))]

use lastpeg::site::urls::{href, worker_url};
use lastpeg_links::{Route, WatchLink};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn addresses_follow_the_page() {
    assert_eq!(href(Route::Play), "/play");

    let root = leptos::prelude::document().document_element().unwrap();
    root.set_attribute("data-base", "/toys/pegs/").unwrap();
    root.set_attribute("data-release", "/toys/pegs/app-1/")
        .unwrap();
    assert_eq!(href(Route::Home), "/toys/pegs/");
    assert_eq!(
        href(WatchLink::topic("a-star")),
        "/toys/pegs/watch/?topic=a-star"
    );
    assert_eq!(worker_url(), "/toys/pegs/app-1/worker-loader.js");
}
