//! What is being taught beside the run.

use super::Topic;
use super::question::QuizQuestion;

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
    pub(super) hunt: Option<Hunt>,
    pub question: Option<QuizQuestion>,
    pub chosen: Option<usize>,
    pub answered: u32,
    pub right: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Hunt {
    pub topic: Topic,
    pub tries: u32,
    pub has_wrapped: bool,
}
