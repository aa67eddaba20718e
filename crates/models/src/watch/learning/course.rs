//! What the student can do in the course: move between stops, answer a prediction, and replay a stop's steps.

use std::collections::BTreeMap;

use lastpeg_course::{played_from, stops};
use lastpeg_puzzle::Pegs;
use lastpeg_search::{Event, Fate};

use crate::watch::{Direction, Guess, Lesson, Motion, State};

/// Returns whether the stop has a prediction that is still to be answered.
pub fn is_predicting(state: &State) -> bool {
    let stop = state.lesson.stop();
    stop.is_some_and(|stop| stop.prediction.is_some()) && state.lesson.guessed() == Guess::NotYet
}

/// Answers the stop's prediction, and plays the steps that show the right answer.
pub fn guess(state: &mut State, guess: Guess) {
    let Some(place) = state.lesson.place().filter(|_| is_predicting(state)) else {
        return;
    };
    let asked_at = state.lesson.step();
    (state.lesson, state.last_guess) = (Lesson::Course(place, guess), Some((place, guess)));
    if let Some((from, to)) = asked_at.zip(state.lesson.step()) {
        state.animate(from, to);
    }
}

/// Goes back to the step that the stop's words are about.
pub fn return_to_stop(state: &mut State) {
    if let Some(step) = state.lesson.step() {
        state.go(Motion::step(step));
    }
}

/// Plays the steps that lead up to the stop.
pub fn replay(state: &mut State) {
    let from = state.lesson.place().and_then(played_from);
    if let Some((from, to)) = from.zip(state.lesson.step()) {
        state.animate(if from < to { from } else { 0 }, to);
    }
}

/// Handles Back and Next, and a presentation clicker's keys. Outside the course, they step through the run.
pub fn turn_page(state: &mut State, direction: Direction) {
    let Some(place) = state.lesson.place() else {
        return state.advance(direction);
    };
    let is_away = !state.is_at_stop();
    match direction {
        Direction::Back if is_away => return_to_stop(state),
        Direction::Back if state.lesson.guessed() != Guess::NotYet => state.visit(place),
        Direction::Back => state.visit(place.saturating_sub(1)),
        // Next never passes a picture or a question before the student has seen it.
        Direction::Forward if state.is_animating() || is_away && is_predicting(state) => {
            return_to_stop(state)
        }
        Direction::Forward if is_predicting(state) => guess(state, Guess::Skipped),
        Direction::Forward if place + 1 < stops().count() => {
            state.visit(place + 1);
            if let Some((from, to)) = played_from(place + 1).zip(state.lesson.step()) {
                state.animate(from, to);
            }
        }
        Direction::Forward => {}
    }
}

/// Returns whether the keys that step and play apply. They do not at a stop whose picture follows no run.
pub fn can_step(state: &State) -> bool {
    state.lesson.place().is_none() || state.lesson.step().is_some()
}

/// Returns each position that the latest iteration has cut so far and not kept, with its least f.
pub fn cut_children(state: &State) -> BTreeMap<Pegs, u8> {
    let first = state.iterations().last().map_or(0, |last| last.first_step);
    let events = state.events.get(first as usize..=state.step() as usize);
    let (mut cut, mut kept) = (BTreeMap::<Pegs, u8>::new(), Vec::new());
    for event in events.unwrap_or_default() {
        match *event {
            Event::Child {
                position,
                g,
                h,
                fate: Fate::Cut,
                ..
            } => {
                let f = cut.entry(position).or_insert(g + h);
                *f = (*f).min(g + h);
            }
            Event::Child {
                position,
                fate: Fate::Kept,
                ..
            } => kept.push(position),
            _ => {}
        }
    }
    cut.retain(|position, _| !kept.contains(position));
    cut
}
