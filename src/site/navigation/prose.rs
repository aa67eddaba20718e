//! Keeps the static part of the page in step with the route: prose, title and menu.
//!
//! Once fetched, every page's prose is in the document as a `<template>`, so a change of route is immediate.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Response};

use crate::site::urls::{base, release_file, root};

const NOT_FOUND: &str = "404";

/// Shows the route's prose, or returns false if that must be fetched first. `moved` is false for
/// the route that the document was loaded with.
pub fn show_route(route: &str, moved: bool) -> bool {
    let _ = root().remove_attribute("data-ready");
    show_load_failure(false);
    // The first page's prose is already there, unless the host answered with another file.
    if !moved && root().get_attribute("data-route").as_deref() == Some(route) {
        return true;
    }
    let Some(page) = template(route).or_else(|| template(NOT_FOUND)) else {
        return false;
    };
    hold_height();
    show(&page);
    true
}

/// Puts every page's prose in the document, if it is not there yet.
pub async fn fetch_prose() -> Option<()> {
    if has_prose() {
        return Some(());
    }
    let response = JsFuture::from(window().fetch_with_str(&release_file("pages.html")));
    let response: Response = response.await.ok()?.unchecked_into();
    let text = response.text().ok().filter(|_| response.ok())?;
    let html = JsFuture::from(text).await.ok()?.as_string()?;
    if !has_prose() {
        document()
            .body()?
            .insert_adjacent_html("beforeend", &html)
            .ok()?;
    }
    Some(())
}

pub fn has_prose() -> bool {
    template(NOT_FOUND).is_some()
}

/// Shows or hides the notice that the app did not load. The page then looks as it does when the
/// boot script fails.
pub fn show_load_failure(failed: bool) {
    let _ = root().class_list().toggle_with_force("scripts", !failed);
    for notice in select("#load-failure") {
        let _ = notice.toggle_attribute_with_force("hidden", !failed);
    }
}

pub fn select(selector: &str) -> Vec<Element> {
    let Ok(nodes) = document().query_selector_all(selector) else {
        return Vec::new();
    };
    (0..nodes.length())
        .filter_map(|index| nodes.item(index))
        .map(JsCast::unchecked_into)
        .collect()
}

fn template(route: &str) -> Option<Element> {
    select("template[data-route]")
        .into_iter()
        .find(|page| page.get_attribute("data-route").as_deref() == Some(route))
}

fn show(page: &Element) {
    let field = |name| page.get_attribute(name).unwrap_or_default();
    let route = field("data-route");
    let _ = root().set_attribute("data-route", &route);
    document().set_title(&field("data-title"));
    for meta in select("meta[name=description]") {
        let _ = meta.set_attribute("content", &field("data-description"));
    }
    for prose in select("#prose") {
        prose.set_inner_html(&page.inner_html());
    }
    mark_in_header(&route);
}

/// Marks the header's link to this route as the current page.
pub fn mark_in_header(route: &str) {
    let here = Some(format!("{}/{route}", base()));
    for link in select(".site-header nav a") {
        let _ = if link.get_attribute("href") == here {
            link.set_attribute("aria-current", "page")
        } else {
            link.remove_attribute("aria-current")
        };
    }
}

/// Keeps the page at its present height for one frame. The router writes history after the page has
/// changed. A shorter page would by then have pulled the scroll position up, and Back would return
/// to the wrong place.
fn hold_height() {
    let Some(body) = document().body() else {
        return;
    };
    let style = body.style();
    let _ = style.set_property("min-height", &format!("{}px", root().scroll_height()));
    request_animation_frame(move || {
        let _ = style.remove_property("min-height");
    });
}
