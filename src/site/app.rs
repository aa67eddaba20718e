//! Starts the app, and shows the page for the current route.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::components::Router;
use leptos_router::hooks::use_url;
use leptos_router::location::Url;
use wasm_bindgen::JsCast;

use super::navigation::{Places, fetch_prose, has_prose, show_load_failure, show_route};
use super::routes::{self, StartPage};
use super::urls::{base, root, route_at};
use super::{device, presses};

/// How long to wait for the pages' prose. After this, an ordinary page load is likelier to bring
/// the page than more waiting is.
const PROSE_PATIENCE: Duration = Duration::from_millis(1500);

/// Starts the app inside the static page's `<main>`.
pub fn mount() {
    device::measure();
    presses::guard_double_presses();
    let main = document()
        .get_element_by_id("main")
        .expect("every page has a main element");
    leptos::mount::mount_to(main.unchecked_into(), App).forget();
}

#[component]
fn App() -> impl IntoView {
    view! {
        <Router base=base()>
            <Pages />
        </Router>
    }
}

/// Shows the route's prose at once, and its figures or its app when their code has loaded.
///
/// This replaces the router's own route matching, which would treat the different paths under which
/// a static host serves one page as different routes.
#[component]
fn Pages() -> impl IntoView {
    let (url, places) = (use_url(), Places::track());
    let route = route_with_prose(url);
    let mut arrived = false;
    move || {
        let route = route.get();
        let moved = std::mem::replace(&mut arrived, true);
        let shown = show_route(&route, moved);
        if moved {
            request_animation_frame(move || places.arrive());
        }
        provide_url_within(route.clone(), url);
        let start = RwSignal::new(None::<StartPage>);
        spawn_local(async move {
            // If no prose was shown, the host answered with another route's file, so the prose is
            // fetched. `start` is disposed if the reader has left meanwhile.
            if !shown && fetch_prose().await.is_some() && !start.is_disposed() {
                show_route(&route, moved);
            }
            let loaded = routes::load(&route).await.ok();
            if start.try_set(loaded).is_none() && loaded.is_none() {
                show_load_failure(true);
            }
        });
        move || {
            let live = untrack(start.get()?);
            let _ = root().set_attribute("data-ready", "");
            request_animation_frame(move || places.settle());
            Some(live)
        }
    }
}

/// Returns the route to show. It follows the URL only once the new route's prose has been fetched,
/// so that the old page goes on working until then.
fn route_with_prose(url: ReadSignal<Url>) -> Memo<String> {
    let wanted = Memo::new(move |_| route_at(url.read().path()));
    let fetched = Trigger::new();
    Memo::new(move |shown: Option<&String>| {
        fetched.track();
        let route = wanted.get();
        let Some(shown) = shown.filter(|&shown| *shown != route && !has_prose()) else {
            return route;
        };
        let load_whole_page = move || {
            if !has_prose() && wanted.get_untracked() == route {
                _ = window().location().reload();
            }
        };
        set_timeout(load_whole_page.clone(), PROSE_PATIENCE);
        spawn_local(async move {
            match fetch_prose().await {
                Some(()) => fetched.notify(),
                None => load_whole_page(),
            }
        });
        shown.clone()
    })
}

/// Gives the router's query hooks a URL that changes only within this route, so that a page that is
/// being removed never acts on the next page's query.
fn provide_url_within(route: String, url: ReadSignal<Url>) {
    let own = ArcRwSignal::new(url.get_untracked());
    provide_context(own.clone());
    Effect::new(move || {
        let url = url.get();
        if route_at(url.path()) == route && url != *own.read_untracked() {
            own.set(url);
        }
    });
}
