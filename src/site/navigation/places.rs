//! Makes Back and Forward restore the scroll position, and focus the link that the reader followed.
//!
//! A browser does this for ordinary documents, but here the content changes after the browser has tried.

use leptos::ev;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_navigate, use_url};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::{query_writer, select};
use crate::site::presses::before_each_click;
use crate::site::storage::resume::Lifetime;

/// The storage name of the places. They are saved because a tab's history outlasts a reload.
const KEPT: &str = "places";
/// The most places that are saved. A browser keeps about half as many entries in a tab's history.
const MOST_PLACES: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
struct ReadingPlace {
    scroll: u32,
    /// The link followed from here: its `href`, and its index among the links with that `href`.
    link: Option<(String, usize)>,
}

#[derive(Default)]
struct History {
    /// The place for each history entry, keyed by the id that is stored in the entry's state.
    places: Vec<(u32, ReadingPlace)>,
    entry: u32,
    scroll: u32,
    /// Where Back or Forward is taking the reader.
    returning: Option<ReadingPlace>,
}

#[derive(Clone, Copy)]
pub struct Places(StoredValue<History>);

/// Returns the id of the current history entry, first giving it a random one if it has none.
fn entry() -> u32 {
    let Ok(history) = window().history() else {
        return 0;
    };
    history
        .state()
        .ok()
        .and_then(|state| Some(state.as_f64()? as u32))
        .unwrap_or_else(|| {
            let number = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
            _ = history.replace_state(&number.into(), "");
            number
        })
}

fn scroll() -> u32 {
    window().scroll_y().unwrap_or_default().round() as u32
}

fn links_to(href: &str) -> impl Iterator<Item = Element> {
    let links = select("a[href]").into_iter();
    links.filter(move |link| link.get_attribute("href").as_deref() == Some(href))
}

impl History {
    fn leave(&mut self, link: Option<(String, usize)>) {
        let (entry, scroll) = (self.entry, self.scroll);
        let known = self.places.iter().position(|(other, _)| *other == entry);
        let earlier = known.map(|place| self.places.remove(place).1);
        let link = link.or(earlier
            .filter(|earlier| earlier.scroll == scroll)
            .and_then(|earlier| earlier.link));
        self.places.push((entry, ReadingPlace { scroll, link }));
        self.places
            .drain(..self.places.len().saturating_sub(MOST_PLACES));
        Lifetime::Tab.save(KEPT, &self.places);
    }

    fn arrive_at(&mut self, entry: u32) {
        let known = self.places.iter().find(|(other, _)| *other == entry);
        (self.entry, self.returning) = (entry, known.map(|(_, place)| place.clone()));
    }
}

impl Places {
    pub fn track() -> Places {
        let mut history = History {
            places: Lifetime::Tab.load(KEPT).unwrap_or_default(),
            scroll: scroll(),
            ..History::default()
        };
        history.arrive_at(entry());
        // If the page has scrolled already, the browser has found the place or the reader has moved on.
        history.returning.take_if(|_| scroll() > 0);
        let places = Places(StoredValue::new(history));
        window_event_listener(ev::pagehide, move |_| places.0.write_value().leave(None));
        window_event_listener(ev::scroll, move |_| {
            places.0.write_value().scroll = scroll()
        });
        before_each_click(move |_, control| {
            let Some(href) = control.and_then(|control| control.get_attribute("href")) else {
                return;
            };
            let number = links_to(&href).position(|link| Some(&link) == control);
            let mut history = places.0.write_value();
            (history.entry, history.scroll, history.returning) = (entry(), scroll(), None);
            history.leave(number.map(|number| (href, number)));
        });
        let (url, navigate) = (use_url(), use_navigate());
        let finish = navigate.clone();
        Effect::new(move || {
            // The router adds a clicked link's history entry only when its routes have loaded, and
            // this app gives it no routes. So the navigation is completed here.
            let url = url.get();
            if window()
                .location()
                .pathname()
                .is_ok_and(|path| path != url.path())
            {
                let mark = if url.search().is_empty() { "" } else { "?" };
                let options = NavigateOptions {
                    scroll: true,
                    ..query_writer::options(false)
                };
                finish(
                    &[url.path(), mark, url.search(), url.hash()].concat(),
                    options,
                );
            }
            request_animation_frame(move || places.0.write_value().entry = entry());
        });
        window_event_listener(ev::popstate, move |_| {
            places.0.update_value(|history| {
                history.leave(None);
                history.arrive_at(entry());
            });
            // The router keeps its own list of visited URLs, and adds no entry for a link to the
            // last of them. Forward leaves that list out of date, and navigating to the current URL
            // corrects it.
            let location = window().location();
            let parts = [location.pathname(), location.search(), location.hash()];
            navigate(
                &parts.map(Result::unwrap_or_default).concat(),
                query_writer::options(true),
            );
            request_animation_frame(move || places.restore());
        });
        places
    }

    fn restore(self) {
        let Some(place) = self.0.read_value().returning.clone() else {
            return;
        };
        window().scroll_to_with_x_and_y(0.0, place.scroll.into());
        if let Some(link) = place
            .link
            .and_then(|(href, number)| links_to(&href).nth(number))
        {
            focus(link);
        }
    }

    /// Positions a page that has just been shown: at the remembered place if there is one, and
    /// otherwise at the linked heading or the start.
    pub fn arrive(self) {
        let hash = window().location().hash().unwrap_or_default();
        let heading = document().get_element_by_id(hash.trim_start_matches('#'));
        heading.iter().for_each(Element::scroll_into_view);
        heading
            .or_else(|| document().get_element_by_id("main"))
            .into_iter()
            .for_each(focus);
        self.restore();
    }

    /// Restores the place once more and then forgets it. An interactive page has its full height
    /// and its links only once its code has run.
    pub fn settle(self) {
        self.restore();
        self.0.write_value().returning = None;
    }
}

fn focus(element: Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element
        .unchecked_into::<HtmlElement>()
        .focus_with_options(&options);
}
