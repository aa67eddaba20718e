//! Shows a stop's words and its prediction or, if the student has stepped away, the step's sentence.

use lastpeg_course::{Choice, Prediction, stop_at};
use lastpeg_links::{Link, Route, ToQuery};
use lastpeg_models::watch::{Guess, State, course};
use leptos::prelude::*;

use super::text::marked_up;
use crate::site::ui::{Button, live, memo};
use crate::site::urls::href;
use crate::site::watch::view::panels::narration::Narration;
use crate::site::watch::view::{Code, Watch};

#[component]
pub fn StopWords(watch: Watch, place: Signal<usize>) -> impl IntoView {
    let guess = watch.signal(|state| state.lesson.guessed());
    let is_at_stop = watch.signal(State::is_at_stop);
    // The words are about the picture at rest, so they wait until its steps have been played.
    let is_waiting =
        watch.signal(|state| state.is_animating() && state.lesson.guessed() == Guess::NotYet);
    let words = move || {
        let stop = stop_at(place.get());
        let paragraph = |text| view! { <p>{marked_up(text)}</p> };
        let prediction = stop.prediction.as_ref().map(|ask| match guess.get() {
            Guess::NotYet => question(watch, ask),
            guess => answer(ask, guess),
        });
        view! { <div>{stop.words.lines().map(paragraph).collect_view()}</div> {prediction} }
    };
    let run = watch.signal(|state| href(Link::new(Route::Watch, state.link().query())));
    view! {
        <div class="course-words">
            <div aria-live="polite">
                <h2>{memo(move || stop_at(place.get()).title)}</h2>
                <p class="watching muted" hidden=move || !is_waiting.get()>"Watch the search…"</p>
                <div class=move || if is_waiting.get() { "is-waiting" } else { "" } hidden=move || !is_at_stop.get()>{live(words)}</div>
            </div>
            <div class="course-stepping" hidden=is_at_stop>
                <Narration watch />
                <Code watch />
                <div class="row">
                    <Button on_press=watch.press(course::return_to_stop)>"Return to the stop"</Button>
                    <a class="chooser" href=run>"Open in the visualizer"</a>
                </div>
            </div>
        </div>
    }
}

fn question(watch: Watch, prediction: &'static Prediction) -> AnyView {
    let choice = |(index, choice): (usize, &Choice)| {
        let title = choice.title(index);
        view! { <Button on_press=watch.press(move |state| course::guess(state, Guess::Chose(index)))>{title}</Button> }
    };
    let choices = prediction
        .choices
        .iter()
        .enumerate()
        .map(choice)
        .collect_view();
    view! { <div class="prediction"><p><b>{prediction.prompt}</b></p><div class="row">{choices}</div></div> }.into_any()
}

fn answer(prediction: &'static Prediction, guess: Guess) -> AnyView {
    let (class, verdict) = match guess {
        Guess::Chose(index) if index == prediction.right => ("prediction right", "Right. "),
        Guess::Chose(_) => ("prediction wrong", "Not so. "),
        _ => ("prediction", ""),
    };
    let right = match prediction.choices[prediction.right] {
        Choice::Words(words) => format!("“{words}”"),
        Choice::Node(..) => Choice::letter(prediction.right).into(),
    };
    view! {
        <div class=class>
            <p class="muted">{prediction.prompt}</p>
            <p><b>{format!("{verdict}The answer is {right}.")}</b> " " {marked_up(prediction.because)}</p>
        </div>
    }
    .into_any()
}
