//! The slider that shows the run's iterations, and the number of the step on show.

use lastpeg_drawing::Tone;
use lastpeg_models::watch::{Motion, State};
use lastpeg_models::wording::percent;
use lastpeg_puzzle::thousands;
use lastpeg_search::Variant;
use leptos::prelude::*;

use crate::site::ui::{Button, When, live, memo};
use crate::site::watch::view::Watch;

const NOTCHES: u64 = 10_000;

#[component]
pub fn TimelineControl(watch: Watch) -> impl IntoView {
    let segments = memo(move || {
        watch.read_throttled(|state| {
            let segments = state.timeline.segments().into_iter();
            let width = state.timeline.width();
            segments
                .map(|each| (each.side, each.cutoff.finite(), percent(each.width, width)))
                .collect::<Vec<_>>()
        })
    });
    let spans = move || {
        let span = |(side, cutoff, width): (_, Option<u8>, String)| {
            view! { <span class=Tone::of(side).class() style=format!("width:{width}") data-cutoff=cutoff.map(|cutoff| cutoff.to_string()) /> }
        };
        segments.get().into_iter().map(span).collect_view()
    };
    let notch = watch.signal(|state| {
        state
            .timeline
            .place_of(state.step_in_view(), NOTCHES)
            .to_string()
    });
    let slide = move |event| {
        let notch = event_target_value(&event).parse().unwrap_or(0);
        watch.act(|state| state.go(Motion::step(state.timeline.step_at(notch, NOTCHES))));
    };
    view! {
        <div class="progress">
            <div class="timeline">
                <div class="stretches">{live(spans)}</div>
                <input
                    type="range"
                    aria-label="Timeline"
                    max=NOTCHES.to_string()
                    aria-valuetext=memo(move || watch.read_throttled(|state| format!("step {}", thousands(state.step()))))
                    prop:value=notch
                    on:input=slide
                />
            </div>
            <Position watch />
        </div>
    }
}

#[component]
fn Position(watch: Watch) -> impl IntoView {
    let step = memo(move || {
        watch.read_throttled(|state| {
            state
                .frame
                .as_ref()
                .map_or("–".into(), |frame| thousands(frame.step))
        })
    });
    let is_counted = watch.signal(|state| state.timeline.last().is_some());
    let last = watch.signal(|state| match state.timeline.last() {
        Some(last) => thousands(last),
        None if state.is_counting => format!("{}…", thousands(state.timeline.counted())),
        None => "?".into(),
    });
    let toggle_count = |state: &mut State| match state.is_counting {
        true => state.stop_counting(),
        false => state.count(),
    };
    let variant = watch.signal(|state| state.search_settings.options.variant());
    view! {
        <div class="position">
            <div>
                "step " <b data-stat="step">{step}</b> " of "
                <span data-stat=move || is_counted.get().then_some("last-step")>{last}</span>
            </div>
            <When shown=memo(move || !is_counted.get() && !watch.read(|state| state.search_settings.is_quick_to_count()))>
                <Button on_press=watch.press(toggle_count)>
                    {watch.signal(|state| if state.is_counting { "Stop counting" } else { "Count" })}
                </Button>
            </When>
            <When shown=memo(move || variant.get().has_cutoff())>
                <p class="timeline-key">
                    "iterations by cutoff"
                    <When shown=memo(move || variant.get() == Variant::Bidirectional)>
                        ": " <b class="tone-forward">"forward"</b> ", " <b class="tone-backward">"backward"</b>
                    </When>
                </p>
            </When>
        </div>
    }
}
