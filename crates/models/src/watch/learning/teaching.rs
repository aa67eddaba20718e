//! What the user can do in the course and the quiz.

use lastpeg_replay::Goto;

use super::lesson::Quiz;
use crate::watch::{Direction, Guess, Lesson, Motion, STOPS, State, Topic};

pub fn guess(state: &mut State, guess: Guess) {
    if let (Lesson::Course(place, Guess::NotYet), Some(ask)) =
        (&state.lesson, state.lesson.prediction())
    {
        state.lesson = Lesson::Course(*place, guess);
        state.go(Motion::step(ask.answer_step));
    }
}

pub fn is_predicting(state: &State) -> bool {
    state.lesson.prediction().is_some()
        && state.lesson.guessed() == Guess::NotYet
        && state.is_at_stop()
}

/// Handles a presentation clicker's Back or Next. In the course it moves between stops and their
/// answers, and otherwise it steps through the run.
pub fn turn_page(state: &mut State, direction: Direction) {
    match (state.lesson.stop(), direction) {
        (None, _) => state.advance(direction),
        (Some(place), Direction::Back)
            if !state.is_at_stop() || state.lesson.guessed() != Guess::NotYet =>
        {
            state.visit(place)
        }
        (Some(place), Direction::Back) => state.visit(place.saturating_sub(1)),
        _ if is_predicting(state) => guess(state, Guess::Skipped),
        (Some(place), Direction::Forward) if place + 1 < STOPS.len() => state.visit(place + 1),
        (Some(_), Direction::Forward) => state.go(Motion::To(Goto::END)),
    }
}

pub fn toggle_quiz(state: &mut State) {
    match state.lesson {
        Lesson::Quiz(_) => state.end_lesson(),
        _ => state.lesson = Lesson::Quiz(Quiz::default()),
    }
}

/// Looks ahead, and then from the start, for a step that a question can be asked about.
pub fn pose(state: &mut State, topic: Topic) {
    state.cancel();
    (state.column, state.heuristic_term, state.has_moved) = (None, None, true);
    let from = state.step();
    if let Lesson::Quiz(quiz) = &mut state.lesson {
        let first = quiz.look_for(topic, from);
        state.seek(Motion::To(first));
    }
}

pub fn answer_question(state: &mut State, choice: usize) {
    if let Lesson::Quiz(quiz) = &mut state.lesson
        && let Some(step) = quiz.answer(choice)
    {
        state.seek(Motion::step(step));
    }
}
