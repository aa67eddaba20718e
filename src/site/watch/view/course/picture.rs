//! Shows a stop's picture, with the readouts and the step buttons that go under it.

use lastpeg_course::runs::Puzzle;
use lastpeg_course::{BoardFigure, Picture, stop_at};
use lastpeg_models::course::{BoardPicture, diagram, roads, tree};
use lastpeg_models::watch::{Direction, Guess, State, course};
use lastpeg_puzzle::counted;
use leptos::prelude::*;

use super::example::ExampleGraph;
use super::maps::{IterationMaps, RunMaps, SliderMap, StopMap};
use super::tables::{recap, table};
use crate::site::board::BoardView;
use crate::site::ui::{Button, Icon, When, drawn, drawn_once, live, memo};
use crate::site::watch::view::Watch;
use crate::site::watch::view::inputs::controls::{BACK, ON};
use crate::site::watch::view::panels::numbers::{Bounds, RunReadouts};

#[component]
pub fn StopPicture(watch: Watch, place: Signal<usize>) -> impl IntoView {
    let is_answered = watch.signal(|state| state.lesson.guessed() != Guess::NotYet);
    let is_predicting = watch.signal(course::is_predicting);
    // The one map stays in the page from stop to stop, so that it does not blink between them.
    let picture = memo(move || match stop_at(place.get()).picture {
        Picture::Map(_) | Picture::StateSpace => Picture::StateSpace,
        picture => picture,
    });
    let drawing = move || {
        match picture.get() {
        Picture::Map(_) | Picture::StateSpace => view! { <StopMap watch /> }.into_any(),
        Picture::Board(figure) => view! { <LargeBoard watch figure /> }.into_any(),
        Picture::Diagram(which) => {
            view! { <div class="course-svg" {..drawn(move || diagram(which, is_answered.get()))} /> }.into_any()
        }
        Picture::Tree { marks_repeats } => {
            view! { <div class="course-svg" {..drawn_once(tree(marks_repeats))} /> }.into_any()
        }
        Picture::Roads(map) => view! { <div class="course-svg" {..drawn_once(roads(map))} /> }.into_any(),
        Picture::Table(rows) => table(rows),
        Picture::Iterations(_, count) => view! { <IterationMaps watch count /> }.into_any(),
        Picture::Runs(runs) => view! { <RunMaps runs /> }.into_any(),
        Picture::Slider => view! { <SliderMap watch /> }.into_any(),
        Picture::Example(first, check) => {
            view! { <ExampleGraph first check is_predicting /> }.into_any()
        }
        Picture::Recap(searches, points) => recap(searches, points),
    }
    };
    let is_steppable = memo(move || stop_at(place.get()).picture.steppable().is_some());
    view! {
        <div class="course-picture">
            {live(drawing)}
            <When shown=is_steppable>
                <div class="course-counts"><Bounds watch /><RunReadouts watch /><StepButtons watch /></div>
            </When>
        </div>
    }
}

#[component]
fn LargeBoard(watch: Watch, figure: BoardFigure) -> impl IntoView {
    let picture = watch.signal(move |state| BoardPicture::of(figure, state.frame.as_ref()));
    let pegs = memo(move || picture.read().pegs);
    let overlay = memo(move || picture.read().overlay.clone());
    let label = memo(move || format!("{} on {}", counted(pegs.get().len(), "peg"), pegs.get()));
    view! {
        <div class="course-svg"><BoardView board=Puzzle::First.problem().board_id() pegs overlay label /></div>
        <p class="course-caption">{memo(move || picture.read().caption.clone())}</p>
    }
}

#[component]
fn StepButtons(watch: Watch) -> impl IntoView {
    let step = move |direction| watch.press(move |state| state.advance(direction));
    view! {
        <div class="course-steps">
            <Button class="quiet" label="Step back" idle=watch.signal(|state| state.step() == 0) on_press=step(Direction::Back)><Icon path=BACK /></Button>
            <Button class="quiet" on_press=watch.press(course::replay)>"Replay"</Button>
            <Button class="quiet" label="Step forward" idle=watch.signal(State::is_at_end) on_press=step(Direction::Forward)><Icon path=ON /></Button>
        </div>
    }
}
