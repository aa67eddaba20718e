//! The timeline and the buttons that move through the run.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;

use crate::puzzle::thousands;
use crate::replay::Goto;
use crate::site::lab::html::option;
use crate::site::lab::parts::{Face, group, prose, region, select};
use crate::site::watch::Session;
use crate::site::watch::draw::numbers;
use crate::site::watch::model::{Grain, Landmark, Motion, Speed, State, Way};

const BACK: &str = "M15 5l-7 7 7 7";
const ON: &str = "M9 5l7 7-7 7";

/// The timeline's notches.
const NOTCHES: u64 = 10_000;

pub fn controls(session: Session) -> AnyView {
    let position = vec![
        session.markup("", numbers::position),
        session.when(
            |state| state.timeline.last().is_none() && !state.subject.is_light(),
            count_button,
        ),
    ];
    let driving = vec![
        timeline(session),
        group("position", position),
        transport(session),
    ];
    let settings = vec![
        speed(session),
        grains(session),
        finder(session),
        go_to(session),
    ];
    region(
        "controls",
        "Controls",
        vec![group("settings", settings), group("driving", driving)],
    )
}

fn count_button(session: Session) -> Vec<AnyView> {
    let face = |state: &State| {
        Face::of(if state.is_counting {
            "Stop counting"
        } else {
            "Count"
        })
    };
    let press = |state: &mut State| {
        if state.is_counting {
            state.stop_counting()
        } else {
            state.count()
        }
    };
    vec![session.button(face, press)]
}

fn transport(session: Session) -> AnyView {
    let play = |state: &State| match state.is_playing {
        true => Face::icon("Pause", "M8 5v14M16 5v14").class("icon primary"),
        false => Face::icon("Play", "M7 4.5v15l12-7.5z").class("icon primary"),
    };
    let buttons = vec![
        session.button(
            |state| Face::icon("Restart", "M18 5l-7 7 7 7M6 5v14").idle(state.step() == 0),
            |state| state.go(Motion::step(0)),
        ),
        session.button(
            |state| Face::icon("Step back", BACK).idle(state.step() == 0),
            |state| state.advance(Way::Back),
        ),
        session.button(play, State::toggle_play),
        session.button(
            |state| Face::icon("Step forward", ON).idle(state.is_at_end()),
            |state| state.advance(Way::On),
        ),
        session.button(
            |state| Face::icon("Run to the end", "M6 5l7 7-7 7M18 5v14").idle(state.is_at_end()),
            |state| state.go(Motion::To(Goto::END)),
        ),
    ];
    group("transport", buttons)
}

fn slider(
    session: Session,
    (label, most): (&'static str, u64),
    place: fn(&State) -> u64,
    words: fn(&State) -> String,
    slide: fn(&mut State, u64),
) -> AnyView {
    let input = move |event| {
        let place = event_target_value(&event).parse().unwrap_or(0);
        session.act(|state| slide(state, place));
    };
    view! {
        <input
            type="range"
            aria-label=label
            max=most.to_string()
            aria-valuetext=move || session.read(words)
            prop:value=move || session.read(place).to_string()
            on:input=input
        />
    }
    .into_any()
}

fn timeline(session: Session) -> AnyView {
    let slider = slider(
        session,
        ("Timeline", NOTCHES),
        |state| state.timeline.place_of(state.step_in_view(), NOTCHES),
        |state| format!("step {}", thousands(state.step())),
        |state, notch| state.go(Motion::step(state.timeline.step_at(notch, NOTCHES))),
    );
    group(
        "timeline",
        vec![session.markup("stretches", numbers::stretches), slider],
    )
}

fn speed(session: Session) -> AnyView {
    let title = |state: &State| state.speed.title();
    let slider = slider(
        session,
        ("Speed", Speed::FLAT_OUT.place() as u64),
        |state| state.speed.place() as u64,
        title,
        |state, place| state.speed = Speed::at(place as usize),
    );
    group(
        "speed",
        vec![
            caption("speed"),
            slider,
            prose("multiplier", None, session.text(title)),
        ],
    )
}

fn caption(words: &'static str) -> AnyView {
    prose("muted", None, words.to_owned().into())
}

fn grains(session: Session) -> AnyView {
    let grain = |grain: Grain| {
        session.button(
            move |state| Face::of(grain.name()).pressed(state.grain == grain),
            move |state| state.grain = grain,
        )
    };
    let mut parts = vec![caption("step by")];
    parts.extend(Grain::ALL.map(grain));
    group("grains", parts)
}

fn finder(session: Session) -> AnyView {
    let options = session.text(|state| {
        Landmark::ALL
            .map(|each| option(each.name(), each.title(), each == state.landmark))
            .concat()
    });
    let choose = move |name: &str| {
        session.act(|state| state.landmark = Landmark::named(name).unwrap_or(state.landmark))
    };
    let parts = vec![
        caption("find"),
        session.button(
            |_| Face::icon("Find previous", BACK),
            |state| state.find(Way::Back),
        ),
        select("What to find", options, Box::new(choose)),
        session.button(|_| Face::icon("Find next", ON), |state| state.find(Way::On)),
    ];
    group("finder", parts)
}

fn go_to(session: Session) -> AnyView {
    let field = NodeRef::<Input>::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = field.get_untracked().map(|field| field.value());
        session.act(|state| state.go_to_typed(&typed.unwrap_or_default()));
    };
    view! {
        <form class="go-to" on:submit=submit>
            <input aria-label="Go to step" placeholder="step number" inputmode="numeric" autocomplete="off" node_ref=field />
            <button>"Go"</button>
        </form>
    }
    .into_any()
}
