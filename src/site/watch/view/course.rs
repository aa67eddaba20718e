//! Shows the current stop of the course: its text, its prediction and the buttons that move between stops.

use lastpeg_links::Route;
use lastpeg_models::watch::teaching;
use lastpeg_models::watch::{Direction, Guess, Prediction, STOPS, State, number_of};
use leptos::prelude::*;

use super::Watch;
use crate::site::ui::{Button, When, live, memo};
use crate::site::urls::href;

#[component]
pub fn Course(watch: Watch) -> impl IntoView {
    let place = watch.signal(|state| state.lesson.stop().unwrap_or(0));
    let (guess, is_at_stop) = (
        watch.signal(|state| state.lesson.guessed()),
        watch.signal(State::is_at_stop),
    );
    let is_predicting = watch.signal(teaching::is_predicting);
    let count = memo(move || {
        let (number, of) = number_of(place.get());
        format!("{}, {number} of {of}", STOPS[place.get()].chapter.title())
    });
    let words = move || match (&STOPS[place.get()], guess.get()) {
        _ if !is_at_stop.get() => {
            let back = watch.press(|state| teaching::turn_page(state, Direction::Back));
            view! {
                <p>"You have stepped away from this stop. The sentence and the pseudocode follow the run."</p>
                <div class="row"><Button on_press=back>"Return to the stop"</Button></div>
            }
            .into_any()
        }
        (stop, Guess::NotYet) => {
            view! { <p>{stop.words}</p> {stop.prediction.as_ref().map(|ask| question(watch, ask))} }
                .into_any()
        }
        (stop, guess) => stop
            .prediction
            .as_ref()
            .map(|ask| answer(ask, guess))
            .into_any(),
    };
    let next = memo(move || match STOPS.get(place.get() + 1) {
        _ if is_predicting.get() => "Show me",
        Some(next) if next.chapter != STOPS[place.get()].chapter => "Next chapter",
        _ => "Next",
    });
    let is_last = memo(move || place.get() + 1 == STOPS.len());
    view! {
        <section class="lesson" aria-label="The course">
            <div class="lesson-words" aria-live="polite">
                <h2><small>{count}</small> " " {memo(move || STOPS[place.get()].title)}</h2>
                {live(words)}
            </div>
            <div class="lesson-buttons">
                <Button idle=memo(move || place.get() == 0 && is_at_stop.get()) on_press=watch.press(|state| teaching::turn_page(state, Direction::Back))>"Back"</Button>
                <When shown=memo(move || !is_last.get())>
                    <Button class=memo(move || if is_predicting.get() { "" } else { "primary" }) on_press=watch.press(|state| teaching::turn_page(state, Direction::Forward))>
                        {next}
                    </Button>
                </When>
                <When shown=is_last><a class="button primary" href=href(Route::Practice)>"Practise"</a></When>
            </div>
        </section>
    }
}

fn question(watch: Watch, prediction: &'static Prediction) -> AnyView {
    let choice = |(place, &title): (usize, &&'static str)| {
        view! { <Button on_press=watch.press(move |state| teaching::guess(state, Guess::Chose(place)))>{title}</Button> }
    };
    view! { <div class="row choices"><b>{prediction.prompt}</b><span class="row">{prediction.choices.iter().enumerate().map(choice).collect_view()}</span></div> }.into_any()
}

fn answer(prediction: &'static Prediction, guess: Guess) -> AnyView {
    let verdict = match guess {
        Guess::Chose(place) if place == prediction.right => "Right. ",
        Guess::Chose(_) => "Not so. ",
        _ => "",
    };
    view! {
        <p class="muted">{prediction.prompt}</p>
        <p><b>{format!("{verdict}The answer is “{}”.", prediction.choices[prediction.right])}</b> " " {prediction.because}</p>
    }
    .into_any()
}
