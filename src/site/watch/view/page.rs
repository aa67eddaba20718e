//! Assembles the `/watch` page from its components.

use lastpeg_links::{Route, View, WatchLink};
use lastpeg_models::SearchSettings;
use lastpeg_models::watch::{Motion, Panel, State, colouring_shown, panels};
use lastpeg_puzzle::{BoardId, Problem};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos_router::hooks::use_url;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::course::CourseScreen;
use super::inputs::clicks::{clicked, clicked_value};
use super::inputs::dialogs::WatchDialogs;
use super::inputs::keys;
use super::inputs::toolbar::Toolbar;
use super::lessons::Lessons;
use super::more::More;
use super::panels::narration::Narration;
use super::panels::numbers::{Bounds, RunReadouts};
use super::{Cards, Code, Film, RunControls, RunEnding, Stage, Watch, address};
use crate::site::device::prefers_reduced_motion;
use crate::site::navigation::{mark_in_header, use_query_writer};
use crate::site::storage::with_store;
use crate::site::ui::{When, action, memo};
use crate::site::urls::query_of;

#[component]
pub fn WatchPage() -> impl IntoView {
    // The link is read before the first render, so that the layout does not shift when the run opens.
    let mut state = State::new(SearchSettings::of(Problem::standard(BoardId::Triangle)));
    state.reduces_motion = prefers_reduced_motion();
    state.last_guess = address::saved_guess();
    state.follow(&query_of(&use_url().read_untracked()));
    let watch = Watch::new(state);
    address::keep_last_guess(watch);
    address::follow_address(watch);
    address::keep_stopped_search(watch);
    keys::listen(watch);

    let query_writer = use_query_writer();
    let visit = move |link: WatchLink| {
        _ = query_writer.write(
            watch.peek(|state| state.query_for(&link, state.view)),
            false,
        )
    };
    let choose = Callback::new(move |search_settings: SearchSettings| {
        visit(WatchLink::to(search_settings.link()))
    });
    let open_course = action(move || {
        visit(WatchLink::topic(
            with_store(|store| store.course()).stop().topic,
        ))
    });
    let is_in_course = watch.signal(|state| state.lesson.place().is_some());
    Effect::new(move || match is_in_course.get() {
        true => mark_in_header(Route::Course.name()),
        false => mark_in_header(Route::Watch.name()),
    });
    let view = watch.signal(|state| state.view);
    let has_run = watch.signal(|state| state.refusal.is_none());
    let follow_click = move |event: MouseEvent| {
        release_button(&event);
        if let Some(step) = clicked_value(&event, "data-step") {
            watch.act(|state| state.go(Motion::step(step)));
        }
    };
    view! {
        <div class=watch.signal(classes) data-seeking=watch.signal(|state| (state.is_seeking() || state.is_playing).to_string()) on:click=follow_click>
            <h1 class="visually-hidden">{memo(move || if is_in_course.get() { "Search course" } else { "Watch the search" })}</h1>
            <When shown=is_in_course><Lessons watch /><CourseScreen watch /></When>
            <When shown=memo(move || !is_in_course.get())>
                <div class="screen">
                    <Toolbar watch choose />
                    <Lessons watch />
                    <When shown=memo(move || has_run.get() && view.get() == View::Film)><Film watch /></When>
                    <When shown=memo(move || has_run.get() && view.get() != View::Film)>
                        <Stage watch />
                        <Narration watch />
                        <div class="program"><RunEnding watch /><Cards watch are_needed=true /><Code watch /><Bounds watch /><RunReadouts watch /></div>
                    </When>
                </div>
                <When shown=memo(move || has_run.get() && view.get() == View::Full)><More watch /></When>
                <When shown=has_run><RunControls watch open_course /></When>
            </When>
            <WatchDialogs watch choose />
            <p class="visually-hidden announcer" role="status">{watch.signal(|state| state.announcement.clone())}</p>
        </div>
    }
}

/// Returns the root element's classes, which tell the style sheet the page's state. Using `:has()` instead
/// would make the browser restyle the whole page at each step.
fn classes(state: &State) -> String {
    let needs_room = state.column.is_some() || state.event().and_then(colouring_shown).is_some();
    let states = [
        (" is-starting", state.progress().is_none()),
        (" no-program", state.refusal.is_some()),
        (" is-playing", state.is_playing),
        (" is-fast", state.is_too_fast_to_follow()),
        (" has-cards", panels::is_needed(state, Panel::Children)),
        (" tall-strip", needs_room),
        (" has-ending", state.solution().is_some()),
        (" is-asking", state.lesson.open_topic().is_some()),
        (
            " is-zoomed",
            state
                .zoomed
                .is_some_and(|panel| panels::shows(state, panel)),
        ),
    ];
    let states = states.map(|(class, holds)| if holds { class } else { "" });
    format!("watch view-{}{}", state.view.name(), states.concat())
}

/// Takes the focus from a button that was clicked with a pointer, so that Space still toggles Play.
fn release_button(event: &MouseEvent) {
    let button = clicked(event, "button:not(dialog *)");
    if let Some(button) = button.filter(|_| event.detail() > 0) {
        let _ = button.unchecked_into::<HtmlElement>().blur();
    }
}
