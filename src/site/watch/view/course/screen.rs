//! Lays out a stop: where it is in the course, its picture, its words, and the way on.

use lastpeg_course::{CHAPTERS, chapter_of, stop_at, stops};
use lastpeg_links::{Route, View};
use lastpeg_models::watch::{Direction, Guess, State, course, panels};
use lastpeg_puzzle::thousands;
use leptos::prelude::*;

use super::picture::StopPicture;
use super::words::StopWords;
use crate::site::storage::with_store;
use crate::site::ui::{Button, When, live, memo};
use crate::site::urls::href;
use crate::site::watch::view::handle::{Watch, WatchDialog};

#[component]
pub fn CourseScreen(watch: Watch) -> impl IntoView {
    save_progress(watch);
    let place = watch.signal(|state| state.lesson.place().unwrap_or(0));
    let step = watch.signal(|state| Some(thousands(state.frame.as_ref()?.step)));
    view! {
        <section class="course" aria-label="The course" data-topic=memo(move || stop_at(place.get()).topic)>
            <span data-stat="step" hidden>{step}</span>
            <CourseBar watch place />
            <StopPicture watch place />
            <div class="course-side"><StopWords watch place /><PageButtons watch place /></div>
        </section>
    }
}

fn save_progress(watch: Watch) {
    let visit = watch.signal(|state| Some((state.lesson.place()?, state.lesson.guessed())));
    Effect::new(move || {
        let Some((place, guess)) = visit.get() else {
            return;
        };
        let stop = stop_at(place);
        with_store(|store| {
            store.change_course(|progress| {
                progress.visit(stop.topic);
                match (guess, &stop.prediction) {
                    (Guess::Chose(choice), Some(ask)) => {
                        progress.answer(stop.topic, Some(choice == ask.right))
                    }
                    (Guess::Skipped, _) => progress.answer(stop.topic, None),
                    _ => {}
                }
            })
        });
    });
}

#[component]
fn CourseBar(watch: Watch, place: Signal<usize>) -> impl IntoView {
    let heading = move || {
        let (place, (chapter, places)) = (place.get(), chapter_of(place.get()));
        let count = format!("stop {} of {}", place - places.start + 1, places.len());
        let dots =
            places.map(|other| view! { <i class=if other <= place { "seen" } else { "" } /> });
        view! {
            <b>{format!("{}. {}", chapter + 1, CHAPTERS[chapter].title)}</b>
            <span class="course-dots" role="img" aria-label=count>{dots.collect_view()}</span>
        }
    };
    let is_presenting = watch.signal(|state| state.view == View::Present);
    let present = watch.press(|state| {
        let is_on = state.view == View::Present;
        panels::set_view(state, if is_on { View::Simple } else { View::Present });
    });
    view! {
        <div class="course-bar">
            <p>{live(heading)}</p>
            <Button class="quiet chooser if-wide" on_press=watch.opener(WatchDialog::Share)>"Share"</Button>
            <Button class="quiet chooser if-wide" pressed=is_presenting on_press=present>"Present"</Button>
            <a class="button quiet chooser" href=href(Route::Course)>"Contents"</a>
        </div>
    }
}

#[component]
fn PageButtons(watch: Watch, place: Signal<usize>) -> impl IntoView {
    let is_asking =
        watch.signal(|state: &State| course::is_predicting(state) && state.is_at_stop());
    let is_animating = watch.signal(State::is_animating);
    let next = memo(move || match is_asking.get() {
        _ if is_animating.get() => "Skip ahead",
        true => "Show me",
        false if chapter_of(place.get()).1.end == place.get() + 1 => "Next chapter",
        false => "Next",
    });
    let is_last = memo(move || place.get() + 1 == stops().count());
    let turn = move |direction| watch.press(move |state| course::turn_page(state, direction));
    view! {
        <div class="course-buttons">
            <Button idle=memo(move || place.get() == 0) on_press=turn(Direction::Back)>"Back"</Button>
            <When shown=memo(move || !is_last.get())>
                <Button class=memo(move || if is_asking.get() { "" } else { "primary" }) on_press=turn(Direction::Forward)>{next}</Button>
            </When>
            <When shown=is_last><a class="button primary" href=href(Route::Revision)>"Table for revision"</a></When>
        </div>
    }
}
