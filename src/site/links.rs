//! Addresses within the site, wherever it is published. The build records the sub-path and the
//! release's folder on each page's `<html>` element.

use leptos::prelude::{document, window};

pub(super) fn root() -> web_sys::Element {
    document()
        .document_element()
        .expect("a page has a root element")
}

/// The sub-path with no trailing slash, so empty at the root.
pub(super) fn base() -> String {
    let base = root().get_attribute("data-base").unwrap_or_default();
    base.trim_end_matches('/').to_owned()
}

/// The `href` for a path from the site's root, such as `/play?board=triangle`.
pub fn href(path: &str) -> String {
    match path.split_once('?') {
        Some((path, query)) => base() + &with_query(path, query),
        None => base() + path,
    }
}

/// A route is a folder, and some hosts drop the query when they redirect to its closing slash.
pub(super) fn with_query(path: &str, query: &str) -> String {
    let is_whole = path.ends_with('/') || path.ends_with(".html");
    format!("{path}{}?{query}", if is_whole { "" } else { "/" })
}

/// Like [`href`], with the origin: a link to hand to someone else.
pub fn absolute_url(path: &str) -> String {
    window().location().origin().unwrap_or_default() + &href(path)
}

/// The module script that starts the solver. It lies in the folder of this page's own release, so
/// no cache can pair the page with another release's worker.
pub fn worker_url() -> String {
    release_file("worker-loader.js")
}

pub(super) fn release_file(name: &str) -> String {
    let release = root().get_attribute("data-release");
    release.unwrap_or_else(|| href("/")) + name
}

/// Whether the page was opened with `embed=1`, which hides the header and footer.
pub fn is_embedded() -> bool {
    root().class_list().contains("embed")
}

pub(super) fn route_at(path: &str) -> String {
    route_name(path, &base()).to_owned()
}

/// The route's name in a URL's path: `rules` for `/base/rules/`, and empty for the home page.
fn route_name<'a>(path: &'a str, base: &str) -> &'a str {
    let path = path.strip_prefix(base).unwrap_or(path);
    path.trim_end_matches("/index.html").trim_matches('/')
}

#[cfg(test)]
mod tests {
    use super::route_name;

    #[test]
    fn every_spelling_of_a_route_has_one_name() {
        for path in ["/pegs/rules", "/pegs/rules/", "/pegs/rules/index.html"] {
            assert_eq!(route_name(path, "/pegs"), "rules");
        }
        for path in ["/pegs", "/pegs/", "/pegs/index.html"] {
            assert_eq!(route_name(path, "/pegs"), "");
        }
        assert_eq!(route_name("/play/play", "/play"), "play");
    }
}
