//! The state of the course or the quiz, if either is active.

use super::question::QuizQuestion;
use crate::watch::Topic;

/// The user's response to a stop's prediction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    NotYet,
    Chose(usize),
    /// The user went on without choosing, for example with a presentation clicker.
    Skipped,
}

pub enum Lesson {
    None,
    /// The course, with the index of the current stop and the response to its prediction.
    Course(usize, Guess),
    Quiz(Quiz),
}

#[derive(Default)]
pub struct Quiz {
    /// The search for a step that makes a question, while one is under way.
    pub(in crate::watch) question_search: Option<QuestionSearch>,
    pub question: Option<QuizQuestion>,
    pub chosen: Option<usize>,
    pub answered: u32,
    pub right: u32,
}

#[derive(Clone, Copy)]
pub(in crate::watch) struct QuestionSearch {
    pub topic: Topic,
    pub tries: u32,
    pub has_wrapped: bool,
}
