//! What the user can do in the quiz.

use super::lesson::Quiz;
use crate::watch::{Lesson, Motion, State, Topic};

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
