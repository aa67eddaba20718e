//! The text above the map: errors, notices and the quiz.

use lastpeg_links::{Key, Route, WatchLink};
use lastpeg_models::watch::quiz;
use lastpeg_models::watch::{State, Topic};
use leptos::prelude::*;
use leptos_router::hooks::use_url;

use super::Watch;
use crate::site::search_choice::unfinished;
use crate::site::ui::{Button, Notice, Severity, When, live, memo};
use crate::site::urls::{href, query_of};

#[component]
pub fn Lessons(watch: Watch) -> impl IntoView {
    let refusal = watch.signal(|state| Some((state.refusal.clone()?, state.search_settings)));
    let url = use_url();
    let refusal = move || {
        let (text, search_settings) = refusal.get()?;
        let (link, words) = match query_of(&url.read()).has_any(&[Key::Topic, Key::Chapter]) {
            true => (href(Route::Course), "See the course’s contents".into()),
            false => (
                href(WatchLink::to(search_settings.link())),
                format!("Watch another: {}", search_settings.problem),
            ),
        };
        Some(view! { <Notice severity=Severity::Error text><a href=link>{words}</a></Notice> })
    };
    let failure = watch.signal(|state| state.failure.clone());
    let failure = move || {
        let text = failure.get()?;
        Some(
            view! { <Notice severity=Severity::Error text><Button on_press=watch.press(State::retry)>"Try again"</Button></Notice> },
        )
    };
    let notice = watch.signal(|state| state.notice);
    let notice = move || {
        let (text, on_press) = (
            notice.get()?.to_owned(),
            watch.press(|state| state.notice = None),
        );
        Some(
            view! { <Notice severity=Severity::Caution text><Button on_press>"Dismiss"</Button></Notice> },
        )
    };
    let stopped = watch.signal(|state| {
        let outcome = state
            .stopped_outcome()
            .filter(|_| state.just_stopped().is_none())?;
        Some((state.search_settings.problem, outcome.clone()))
    });
    let stopped = move || {
        let ((problem, outcome), on_press) =
            (stopped.get()?, watch.press(|state| state.stopped = None));
        Some(view! {
            <div class="notice with-actions">
                <p>"Your last long search: " {unfinished(problem, &outcome)}</p>
                <Button on_press>"Dismiss"</Button>
            </div>
        })
    };
    view! {
        <div class="coach">
            {live(refusal)}
            {live(failure)}
            {live(notice)}
            {live(stopped)}
            <When shown=watch.signal(|state| state.lesson.quiz().is_some())><Predict watch /></When>
        </div>
    }
}

#[component]
fn Predict(watch: Watch) -> impl IntoView {
    let options = watch.peek(|state| state.search_settings.options);
    let topic = move |topic: Topic| {
        let pressed = watch.signal(move |state| {
            state
                .lesson
                .question()
                .is_some_and(|question| question.topic == topic)
        });
        view! { <Button pressed on_press=watch.press(move |state| quiz::pose(state, topic))>{topic.title()}</Button> }
    };
    let arises = |topic: &Topic| topic.arises_with(options);
    let choices = watch.signal(|state| {
        state
            .lesson
            .question()
            .map_or(Vec::new(), |question| question.choices.clone())
    });
    let choices = move || {
        choices
            .get()
            .into_iter()
            .enumerate()
            .map(|each| choice(watch, each))
            .collect_view()
    };
    view! {
        <section class="lesson quiz" aria-label="Predict">
            <div class="asking">
                <div class="lesson-words" aria-live="polite">{live(move || watch.read(quiz_words))}</div>
                <div class="row choices">{live(choices)}</div>
            </div>
            <div class="lesson-buttons">{Topic::ALL.into_iter().filter(arises).map(topic).collect_view()}</div>
        </section>
    }
}

fn quiz_words(state: &State) -> Option<AnyView> {
    let quiz = state.lesson.quiz()?;
    Some(match (&quiz.question, quiz.chosen) {
        (None, _) if !Topic::ALL.iter().any(|topic| topic.arises_with(state.search_settings.options)) => view! {
            <p>"The questions are about the usual h, cutoffs and sides, and this search has none of those. Choose another."</p>
        }
        .into_any(),
        (None, _) => view! {
            <h2>"Predict, then reveal"</h2>
            <p>"Choose a question. The run moves on to a step where it arises, and the solver marks your answer."</p>
        }
        .into_any(),
        (Some(question), None) => view! { <p>{question.prompt.clone()}</p> }.into_any(),
        (Some(question), Some(chosen)) => view! {
            <p>
                <b>{if question.choices[chosen].1 { "Right." } else { "Not so." }}</b>
                {format!(" {} ", question.explanation)}
                <span class="muted">{format!("{} right of {}.", quiz.right, quiz.answered)}</span>
            </p>
        }
        .into_any(),
    })
}

fn choice(watch: Watch, (place, (title, is_right)): (usize, (String, bool))) -> impl IntoView {
    // The tuple holds the button's class, the sign after its title, and whether the button is inactive.
    let mark = watch.signal(
        move |state| match state.lesson.quiz().and_then(|quiz| quiz.chosen) {
            Some(_) if is_right => ("right", " ✓", false),
            Some(chosen) if chosen == place => ("wrong", " ✗", false),
            chosen => ("", "", chosen.is_some()),
        },
    );
    view! {
        <Button
            class=memo(move || mark.get().0)
            idle=memo(move || mark.get().2)
            on_press=watch.press(move |state| quiz::answer_question(state, place))
        >
            {live(move || title.clone() + mark.get().1)}
        </Button>
    }
}
