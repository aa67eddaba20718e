//! The `/watch` page: the real search, a step at a time.

mod address;
mod draw;
mod keys;
pub mod model;
pub mod panels;
mod session;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos_router::hooks::use_url;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use self::model::{Lesson, Link, Motion, STOPS, State};
pub use self::session::Session;
use super::lab::Subject;
use crate::puzzle::{BoardId, Problem};

#[component]
pub fn WatchPage() -> impl IntoView {
    // The first paint is already of the linked problem, so that nothing moves when the run opens.
    let url = use_url().get_untracked();
    let mut state = State::new(Subject::of(Problem::standard(BoardId::Triangle)));
    state.follow(Link::read(&|key| url.search_params().get_str(key)));
    let session = Session::new(state);
    address::follow_address(session);
    keys::listen(session);

    let follow_click = move |event: MouseEvent| {
        release_button(&event);
        if let Some(step) = clicked_step(&event) {
            session.act(|state| state.go(Motion::step(step)));
        }
    };
    let class = session.text(|state| {
        let spot = match state.lesson {
            Lesson::Tour(stop) => STOPS[stop].spot,
            _ => "none",
        };
        // Classes, because a `:has()` on this element has the browser restyle the whole page each step.
        let states = [
            (" with-graph", state.wants_graph),
            (" with-column", state.column.is_some()),
            (" with-node", panels::shows_node(state)),
            (" is-asking", state.open_topic().is_some()),
        ];
        let states = states.map(|(class, holds)| if holds { class } else { "" });
        format!("watch spot-{spot}{}", states.concat())
    });
    let busy = session.text(|state| state.is_seeking().to_string());
    view! {
        <div class=move || class.get() data-seeking=move || busy.get() on:click=follow_click>
            <h1 class="visually-hidden">"Watch the search"</h1>
            {panels::all(session)}
        </div>
    }
}

fn clicked(event: &MouseEvent, selector: &str) -> Option<Element> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    target.closest(selector).ok()?
}

fn clicked_step(event: &MouseEvent) -> Option<u64> {
    clicked(event, "[data-step]")?
        .get_attribute("data-step")?
        .parse()
        .ok()
}

/// A button pressed with a pointer gives up the focus, so that Space still plays.
fn release_button(event: &MouseEvent) {
    let button = clicked(event, ":is(.code, .controls, .lenses) button");
    if let Some(button) = button.filter(|_| event.detail() > 0) {
        let _ = button.unchecked_into::<HtmlElement>().blur();
    }
}
