//! The timeline and the buttons that move through the run.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;

use super::Watch;
use crate::drawing::Tone;
use crate::links::{Landmark, View};
use crate::puzzle::thousands;
use crate::replay::Goto;
use crate::site::ui::{Button, Icon, Select, When, live, memo};
use crate::site::watch::model::{Grain, Motion, Speed, State, Way};
use crate::site::wording::percent;

const BACK: &str = "M15 5l-7 7 7 7";
const ON: &str = "M9 5l7 7-7 7";

/// The timeline's notches.
const NOTCHES: u64 = 10_000;

#[component]
pub fn RunControls(watch: Watch) -> impl IntoView {
    view! {
        <section class="controls" aria-label="Controls">
            <When shown=watch.signal(|state| state.view == View::Full)>
                <div class="settings"><Grains watch /><Finder watch /><GoToStep watch /></div>
            </When>
            <div class="driving"><Transport watch /><SpeedControl watch /><TimelineControl watch /><Position watch /></div>
        </section>
    }
}

#[component]
fn Position(watch: Watch) -> impl IntoView {
    let step = watch.signal(|state| {
        state
            .frame
            .as_ref()
            .map_or("–".into(), |frame| thousands(frame.step))
    });
    let is_counted = watch.signal(|state| state.timeline.last().is_some());
    let last = watch.signal(|state| match state.timeline.last() {
        Some(last) => thousands(last),
        None if state.is_counting => format!("{}…", thousands(state.timeline.counted())),
        None => "?".into(),
    });
    let toggle_count = |state: &mut State| {
        if state.is_counting {
            state.stop_counting()
        } else {
            state.count()
        }
    };
    view! {
        <div class="position">
            <div>
                "step " <b data-stat="step">{step}</b> " of "
                <span data-stat=move || is_counted.get().then_some("last-step")>{last}</span>
            </div>
            <When shown=memo(move || !is_counted.get() && !watch.read(|state| state.subject.is_light()))>
                <Button on_press=watch.press(toggle_count)>
                    {watch.signal(|state| if state.is_counting { "Stop counting" } else { "Count" })}
                </Button>
            </When>
        </div>
    }
}

#[component]
fn Transport(watch: Watch) -> impl IntoView {
    let (is_at_start, is_at_end) = (
        watch.signal(|state| state.step() == 0),
        watch.signal(State::is_at_end),
    );
    let button = move |label: &'static str,
                       path: &'static str,
                       idle: Signal<bool>,
                       press: fn(&mut State)| {
        view! { <Button class="icon" label idle on_press=watch.press(press)><Icon path /></Button> }
    };
    let label = watch.signal(|state| if state.is_playing { "Pause" } else { "Play" });
    let path = watch.signal(|state| {
        if state.is_playing {
            "M8 5v14M16 5v14"
        } else {
            "M7 4.5v15l12-7.5z"
        }
    });
    view! {
        <div class="transport">
            {button("Restart", "M18 5l-7 7 7 7M6 5v14", is_at_start, |state| state.go(Motion::step(0)))}
            {button("Step back", BACK, is_at_start, |state| state.advance(Way::Back))}
            <Button class="icon primary" label on_press=watch.press(State::toggle_play)><Icon path /></Button>
            {button("Step forward", ON, is_at_end, |state| state.advance(Way::On))}
            {button("Run to the end", "M6 5l7 7-7 7M18 5v14", is_at_end, |state| state.go(Motion::To(Goto::END)))}
        </div>
    }
}

#[component]
fn Slider(
    watch: Watch,
    label: &'static str,
    most: u64,
    place: fn(&State) -> u64,
    words: Signal<String>,
    slide: fn(&mut State, u64),
) -> impl IntoView {
    let input = move |event| {
        let place = event_target_value(&event).parse().unwrap_or(0);
        watch.act(|state| slide(state, place));
    };
    view! {
        <input
            type="range"
            aria-label=label
            max=most.to_string()
            aria-valuetext=words
            prop:value=move || watch.read(place).to_string()
            on:input=input
        />
    }
}

#[component]
fn TimelineControl(watch: Watch) -> impl IntoView {
    let stretches = |state: &State| {
        let mut spans = Vec::new();
        for stretch in state.timeline.stretches() {
            let style = format!("width:{}", percent(stretch.width, state.timeline.width()));
            let cutoff = stretch.cutoff.finite().map(|cutoff| cutoff.to_string());
            spans.push(view! { <span class=Tone::of(stretch.side).class() style=style data-cutoff=cutoff /> });
        }
        spans
    };
    view! {
        <div class="timeline">
            <div class="stretches">{live(move || watch.depict(stretches))}</div>
            <Slider
                watch
                label="Timeline"
                most=NOTCHES
                place=|state| state.timeline.place_of(state.step_in_view(), NOTCHES)
                words=watch.signal(|state| format!("step {}", thousands(state.step())))
                slide=|state, notch| state.go(Motion::step(state.timeline.step_at(notch, NOTCHES)))
            />
        </div>
    }
}

#[component]
fn SpeedControl(watch: Watch) -> impl IntoView {
    let words = watch.signal(|state| state.speed.title());
    view! {
        <div class="speed">
            <p class="muted">"speed"</p>
            <Slider
                watch
                label="Speed"
                most={Speed::FLAT_OUT.place() as u64}
                place={|state| state.speed.place() as u64}
                words
                slide={|state, place| state.speed = Speed::at(place as usize)}
            />
            <p class="multiplier">{words}</p>
        </div>
    }
}

#[component]
fn Grains(watch: Watch) -> impl IntoView {
    let button = move |grain: Grain| {
        let pressed = watch.signal(move |state| state.grain == grain);
        view! { <Button pressed on_press=watch.press(move |state| state.grain = grain)>{grain.name()}</Button> }
    };
    view! { <div class="grains"><p class="muted">"step by"</p>{Vec::from(Grain::ALL.map(button))}</div> }
}

#[component]
fn Finder(watch: Watch) -> impl IntoView {
    let options =
        Vec::from(Landmark::ALL.map(|each| (each.name().to_owned(), each.title().to_owned())));
    let on_choose = Callback::new(move |name: String| {
        watch.act(|state| state.landmark = Landmark::named(&name).unwrap_or(state.landmark))
    });
    view! {
        <div class="finder">
            <p class="muted">"find"</p>
            <Button class="icon" label="Find previous" on_press=watch.press(|state| state.find(Way::Back))><Icon path=BACK /></Button>
            <Select label="What to find" options chosen=watch.signal(|state| state.landmark.name().to_owned()) on_choose />
            <Button class="icon" label="Find next" on_press=watch.press(|state| state.find(Way::On))><Icon path=ON /></Button>
        </div>
    }
}

#[component]
fn GoToStep(watch: Watch) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = field.get_untracked().map(|field| field.value());
        watch.act(|state| state.go_to_typed(&typed.unwrap_or_default()));
        // The keys step from here, and do not go into the field.
        field.get_untracked().map(|field| field.blur());
    };
    view! {
        <form class="go-to" on:submit=submit>
            <input aria-label="Go to step" placeholder="step number" inputmode="numeric" autocomplete="off" node_ref=field />
            <button>"Go"</button>
        </form>
    }
}
