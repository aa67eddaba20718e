//! What is being taught beside the run.

use super::question::QuizQuestion;
use crate::site::watch::model::Topic;

/// What the reader has made of a stop's prediction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    NotYet,
    Chose(usize),
    /// They went on without choosing, as a clicker does.
    Skipped,
}

pub enum Lesson {
    None,
    /// At this stop of the course, from 0.
    Course(usize, Guess),
    Quiz(Quiz),
}

#[derive(Default)]
pub struct Quiz {
    /// The search for a question.
    pub(in crate::site::watch::model) hunt: Option<QuestionSearch>,
    pub question: Option<QuizQuestion>,
    pub chosen: Option<usize>,
    pub answered: u32,
    pub right: u32,
}

#[derive(Clone, Copy)]
pub(in crate::site::watch::model) struct QuestionSearch {
    pub topic: Topic,
    pub tries: u32,
    pub has_wrapped: bool,
}
