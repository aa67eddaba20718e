//! The state of the course or the quiz, if either is active.

use lastpeg_course::{Stop, stop_at};
use lastpeg_replay::Goto;
use lastpeg_search::Frame;
use serde::{Deserialize, Serialize};

use super::question::{QuizQuestion, Topic};

/// The most steps to examine for a fair question, both ahead of the current step and again from the start.
const MOST_TRIES: u32 = 1000;

/// The user's response to a stop's prediction.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Guess {
    NotYet,
    Chose(usize),
    /// The user went on without choosing, for example with a presentation clicker.
    Skipped,
}

pub enum Lesson {
    None,
    /// The course, with the place of the current stop and the response to its prediction.
    Course(usize, Guess),
    Quiz(Quiz),
}

impl Lesson {
    pub fn guessed(&self) -> Guess {
        match *self {
            Lesson::Course(_, guess) => guess,
            _ => Guess::NotYet,
        }
    }

    pub fn stop(&self) -> Option<&'static Stop> {
        self.place().map(stop_at)
    }

    /// Returns the step that the stop's words are about, if its picture follows a run.
    pub fn step(&self) -> Option<u64> {
        let stop = self.stop()?;
        let moment = stop.picture.steppable()?;
        match self.guessed() {
            Guess::NotYet => Some(moment.step),
            _ => stop.last_step(),
        }
    }

    /// Returns the place of the current stop, if the course is active.
    pub fn place(&self) -> Option<usize> {
        match *self {
            Lesson::Course(place, _) => Some(place),
            _ => None,
        }
    }

    pub fn question(&self) -> Option<&QuizQuestion> {
        self.quiz()?.question.as_ref()
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        match self {
            Lesson::Quiz(quiz) => Some(quiz),
            _ => None,
        }
    }

    /// The topic of the question that awaits an answer. The page must not give that answer away.
    pub fn open_topic(&self) -> Option<Topic> {
        let quiz = self.quiz().filter(|quiz| quiz.chosen.is_none())?;
        Some(quiz.question.as_ref()?.topic)
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.open_topic().is_some()
    }

    pub(crate) fn is_posing(&self) -> bool {
        self.quiz()
            .is_some_and(|quiz| quiz.question_search.is_some())
    }

    pub(crate) fn drop_question(&mut self) {
        if let Lesson::Quiz(quiz) = self {
            (quiz.question_search, quiz.question, quiz.chosen) = (None, None, None);
        }
    }
}

#[derive(Default)]
pub struct Quiz {
    /// The search for a step that a question can be asked about, while one is under way.
    question_search: Option<QuestionSearch>,
    pub question: Option<QuizQuestion>,
    pub chosen: Option<usize>,
    pub answered: u32,
    pub right: u32,
}

#[derive(Clone, Copy)]
struct QuestionSearch {
    topic: Topic,
    tries: u32,
    has_wrapped: bool,
}

impl Quiz {
    /// Begins to look for a step after `from` that a question can be asked about, and returns the first
    /// step to try.
    pub(crate) fn look_for(&mut self, topic: Topic, from: u64) -> Goto {
        self.continue_search(
            QuestionSearch {
                topic,
                tries: 0,
                has_wrapped: false,
            },
            from,
        )
    }

    fn continue_search(&mut self, search: QuestionSearch, from: u64) -> Goto {
        self.question_search = Some(search);
        Goto::Next {
            from,
            marks: search.topic.marks(),
        }
    }

    /// Tries to make a question from a frame that the question search returned. Returns the step to seek
    /// next, which is the question's or the next one to try. The search wraps round to the start once, and
    /// then gives up with `None`.
    pub(crate) fn consider(&mut self, frame: &Frame, found: bool) -> Option<Goto> {
        let mut search = self.question_search.take()?;
        search.tries += 1;
        self.question = QuizQuestion::about(search.topic, frame).filter(|_| found);
        if let Some(question) = &self.question {
            Some(Goto::Step(question.asked_at))
        } else if found && search.tries < MOST_TRIES {
            Some(self.continue_search(search, frame.step))
        } else if !search.has_wrapped {
            (search.tries, search.has_wrapped) = (0, true);
            Some(self.continue_search(search, 0))
        } else {
            None
        }
    }

    /// Scores the answer to an open question, and returns the step that reveals the right one.
    pub(crate) fn answer(&mut self, choice: usize) -> Option<u64> {
        let question = self.question.as_ref().filter(|_| self.chosen.is_none())?;
        self.chosen = Some(choice);
        self.answered += 1;
        self.right += u32::from(question.choices[choice].1);
        Some(question.revealed_at)
    }
}
