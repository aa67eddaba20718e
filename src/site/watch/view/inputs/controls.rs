//! The bar along the bottom: the buttons that move through the run, and those that change the view.

use lastpeg_links::{Link, Route, View};
use lastpeg_models::watch::panels;
use lastpeg_models::watch::{Direction, Motion, Speed, State, StepSize};
use leptos::prelude::*;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::timeline::TimelineControl;
use crate::site::navigation::select;
use crate::site::ui::{Button, Icon, Select, When, action, memo};
use crate::site::urls::absolute_url;
use crate::site::watch::view::handle::{Watch, WatchDialog};

pub const BACK: &str = "M15 5l-7 7 7 7";
pub const ON: &str = "M9 5l7 7-7 7";

#[component]
pub fn RunControls(watch: Watch, open_course: Callback<()>) -> impl IntoView {
    let view = watch.signal(|state| state.view);
    let is_stepped = memo(move || view.get() != View::Film);
    let is_at_end = watch.signal(State::is_at_end);
    let is_playing = watch.signal(|state| state.is_playing);
    view! {
        <section class="controls" aria-label="Controls">
            <div class="transport">
                <When shown=is_stepped>
                    <Button class="icon" label="Step back" idle=watch.signal(|state| state.step() == 0) on_press=watch.press(|state| state.advance(Direction::Back))><Icon path=BACK /></Button>
                </When>
                <Button class="primary" on_press=watch.press(State::toggle_play)>
                    {memo(move || if is_playing.get() { "Pause" } else { "Play" })}
                </Button>
                <When shown=is_stepped>
                    <Button class="icon" label="Step forward" idle=is_at_end on_press=watch.press(|state| state.advance(Direction::Forward))><Icon path=ON /></Button>
                    <Button class="next-event" idle=is_at_end on_press=watch.press(|state| state.go(Motion::By(StepSize::Event, Direction::Forward)))>
                        "Next event"<Icon path="M6 6l6 6-6 6M13 6l6 6-6 6" />
                    </Button>
                </When>
            </div>
            <When shown=is_stepped><Pace watch /></When>
            <TimelineControl watch />
            <Views watch open_course />
        </section>
    }
}

/// The menus for the step size and for the speed of Play.
#[component]
fn Pace(watch: Watch) -> impl IntoView {
    let step_sizes = Vec::from(StepSize::ALL.map(|step_size| {
        (
            step_size.name().to_owned(),
            format!("step by {}", step_size.name()),
        )
    }));
    let choose_step_size = Callback::new(move |name: String| {
        _ = StepSize::named(&name)
            .map(|step_size| watch.act(|state| state.set_step_size(step_size)));
    });
    let speeds: Vec<_> = Speed::all()
        .map(|speed| (speed.title(), speed.title()))
        .collect();
    let choose_speed = Callback::new(move |title: String| {
        let speed = Speed::all().find(|speed| speed.title() == title);
        watch.act(|state| state.set_speed(speed.unwrap_or_default()));
    });
    view! {
        <div class="pace">
            <Select label="Step size" options=step_sizes chosen=watch.signal(|state| state.step_size.name().to_owned()) on_choose=choose_step_size />
            <Select label="Speed" options=speeds chosen=watch.signal(|state| state.speed.title()) on_choose=choose_speed />
        </div>
    }
}

#[component]
fn Views(watch: Watch, open_course: Callback<()>) -> impl IntoView {
    let view = watch.signal(|state| state.view);
    let is = move |which: View| memo(move || view.get() == which);
    let toggle_more = action(move || {
        let is_open = view.get_untracked() == View::Full;
        watch.act(|state| panels::set_view(state, if is_open { View::Simple } else { View::Full }));
        // On a small screen the More section opens out of sight, so it is scrolled into view.
        request_animation_frame(|| {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            for tools in select(".watch .settings") {
                tools.scroll_into_view_with_scroll_into_view_options(&options);
            }
        });
    });
    let leave = watch.press(|state| {
        state.pause();
        panels::set_view(state, View::Simple);
    });
    view! {
        <div class="views">
            <When shown=memo(move || view.get() != View::Film)>
                <Button class="chooser to-course" on_press=open_course>"Course"</Button>
            </When>
            <Button class="chooser" on_press=watch.opener(WatchDialog::Share)>"Share"</Button>
            <When shown=memo(move || matches!(view.get(), View::Simple | View::Full))>
                <Button pressed=is(View::Full) on_press=toggle_more>"More"</Button>
            </When>
            <When shown=is(View::Present)>
                <button type="button" class="theme-switch" data-theme-switch="" aria-label="Switch between light and dark" />
                <Button label="Stop presenting" on_press=leave><Icon path="M6 6l12 12M18 6L6 18" /></Button>
            </When>
            <When shown=is(View::Film)><Button on_press=leave>"Step through it"</Button></When>
            <a class="full-size" href=memo(move || watch.read_throttled(|state| absolute_url(Link::new(Route::Watch, state.query())))) target="_blank" rel="noopener">"Last Peg ↗"</a>
        </div>
    }
}
