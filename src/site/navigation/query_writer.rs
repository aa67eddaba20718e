//! Changes the query of the page's address.

use std::time::Duration;

use lastpeg_links::{Key, Link, Query};
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_navigate, use_url};
use leptos_router::location::{State, Url};

use crate::site::urls::{is_embedded, route_at};

type Navigate = Box<dyn Fn(&str, NavigateOptions) + Send + Sync>;

#[derive(Clone, Copy)]
pub struct QueryWriter {
    navigate: StoredValue<Navigate>,
    url: ReadSignal<Url>,
}

pub fn use_query_writer() -> QueryWriter {
    QueryWriter {
        navigate: StoredValue::new(Box::new(use_navigate())),
        url: use_url(),
    }
}

/// Returns options for navigating to a full path without scrolling. A replaced history entry keeps
/// its state, which holds its id.
pub(super) fn options(replace: bool) -> NavigateOptions {
    let state = window().history().and_then(|history| history.state());
    NavigateOptions {
        resolve: false,
        replace,
        scroll: false,
        state: State::new(state.ok().filter(|_| replace)),
    }
}

impl QueryWriter {
    /// Navigates to the query, and returns it as written. An embedded page's `embed` flag is preserved.
    pub fn write(self, query: Query, replace: bool) -> String {
        let query = query.with_flag(Key::Embed, is_embedded()).to_string();
        if !self.write_if_arrived(&query, replace) {
            let query = query.clone();
            set_timeout(
                move || _ = self.write_if_arrived(&query, replace),
                Duration::ZERO,
            );
        }
        query
    }

    /// Writes the query only if the browser's URL has caught up with the router's, and returns
    /// whether it had. The router shows a page before it adds that page's history entry, and
    /// writing earlier would replace the previous page's entry.
    fn write_if_arrived(self, query: &str, replace: bool) -> bool {
        let path = window().location().pathname().unwrap_or_default();
        let search = window().location().search().unwrap_or_default();
        let is_shown = |url: &Url| {
            route_at(url.path()) == route_at(&path)
                && url.search() == search.trim_start_matches('?')
        };
        let has_arrived = self.url.try_with_untracked(is_shown) == Some(true);
        if has_arrived {
            self.navigate.read_value()(&Link::join(&path, query), options(replace));
        }
        has_arrived
    }
}
