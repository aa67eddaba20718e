//! The methods of [`State`] that run the course and the quiz.

use lastpeg_replay::Goto;
use lastpeg_search::Frame;

use super::lesson::{QuestionSearch, Quiz};
use super::question::QuizQuestion;
use crate::watch::{Direction, Guess, Lesson, Motion, Prediction, STOPS, State, Topic};

/// The most steps to examine for a fair question, both ahead of the current step and again from the start.
const MOST_TRIES: u32 = 1000;

impl State {
    /// Goes to a stop of the course, in another run if need be.
    pub fn visit(&mut self, place: usize) {
        let stop = &STOPS[place];
        if stop.run.search_settings() != self.search_settings {
            self.restart(stop.run.search_settings());
            self.open();
        }
        self.lesson = Lesson::Course(place, Guess::NotYet);
        (self.column, self.heuristic_term) = (None, None);
        // A panel that filled the screen would hide the stop's words.
        self.zoomed = None;
        self.go(Motion::step(stop.step));
    }

    pub fn guess(&mut self, guess: Guess) {
        if let (Lesson::Course(place, Guess::NotYet), Some(ask)) = (&self.lesson, self.prediction())
        {
            self.lesson = Lesson::Course(*place, guess);
            self.go(Motion::step(ask.then));
        }
    }

    pub fn guessed(&self) -> Guess {
        match self.lesson {
            Lesson::Course(_, guess) => guess,
            _ => Guess::NotYet,
        }
    }

    pub fn prediction(&self) -> Option<&'static Prediction> {
        STOPS[self.stop()?].ask.as_ref()
    }

    pub fn is_predicting(&self) -> bool {
        self.prediction().is_some() && self.guessed() == Guess::NotYet && self.is_at_stop()
    }

    /// Returns whether the stop's text is about the step being shown or sought. It is not once the user
    /// steps away.
    pub fn is_at_stop(&self) -> bool {
        let answer = self
            .prediction()
            .filter(|_| self.guessed() != Guess::NotYet);
        let step = self
            .stop()
            .map(|place| answer.map_or(STOPS[place].step, |ask| ask.then));
        step == Some(self.step_in_view()) && !self.is_playing
    }

    /// Handles a presentation clicker's Back or Next. In the course it moves between stops and their
    /// answers, and otherwise it steps through the run.
    pub fn turn_page(&mut self, way: Direction) {
        match (self.stop(), way) {
            (None, _) => self.advance(way),
            (Some(place), Direction::Back)
                if !self.is_at_stop() || self.guessed() != Guess::NotYet =>
            {
                self.visit(place)
            }
            (Some(place), Direction::Back) => self.visit(place.saturating_sub(1)),
            _ if self.is_predicting() => self.guess(Guess::Skipped),
            (Some(place), Direction::Forward) if place + 1 < STOPS.len() => self.visit(place + 1),
            (Some(_), Direction::Forward) => self.go(Motion::To(Goto::END)),
        }
    }

    pub fn toggle_quiz(&mut self) {
        match self.lesson {
            Lesson::Quiz(_) => self.end_lesson(),
            _ => self.lesson = Lesson::Quiz(Quiz::default()),
        }
    }

    pub fn end_lesson(&mut self) {
        if self.is_posing() {
            self.cancel();
        }
        self.lesson = Lesson::None;
    }

    /// Returns the index of the current stop, if the course is active.
    pub fn stop(&self) -> Option<usize> {
        match self.lesson {
            Lesson::Course(place, _) => Some(place),
            _ => None,
        }
    }

    pub fn question(&self) -> Option<&QuizQuestion> {
        self.quiz()?.question.as_ref()
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        match &self.lesson {
            Lesson::Quiz(quiz) => Some(quiz),
            _ => None,
        }
    }

    /// The topic of the question that awaits an answer. The page must not give that answer away.
    pub fn open_topic(&self) -> Option<Topic> {
        let quiz = self.quiz().filter(|quiz| quiz.chosen.is_none())?;
        Some(quiz.question.as_ref()?.topic)
    }

    pub(in crate::watch) fn is_asking(&self) -> bool {
        self.open_topic().is_some()
    }

    pub(in crate::watch) fn is_posing(&self) -> bool {
        self.quiz()
            .is_some_and(|quiz| quiz.question_search.is_some())
    }

    pub(in crate::watch) fn drop_question(&mut self) {
        if let Lesson::Quiz(quiz) = &mut self.lesson {
            (quiz.question_search, quiz.question, quiz.chosen) = (None, None, None);
        }
    }

    /// Looks ahead, and then from the start, for a step that makes a question.
    pub fn pose(&mut self, topic: Topic) {
        self.cancel();
        (self.column, self.heuristic_term, self.has_moved) = (None, None, true);
        let question_search = QuestionSearch {
            topic,
            tries: 0,
            has_wrapped: false,
        };
        self.question_search(question_search, self.step());
    }

    fn question_search(&mut self, question_search: QuestionSearch, from: u64) {
        if let Lesson::Quiz(quiz) = &mut self.lesson {
            quiz.question_search = Some(question_search);
            let marks = question_search.topic.marks();
            self.seek(Motion::To(Goto::Next { from, marks }));
        }
    }

    /// Tries to make a question from a frame that the question search returned, without showing the frame.
    /// If it cannot, the search continues, wrapping round to the start once.
    pub(in crate::watch) fn consider(&mut self, frame: Frame, found: bool) {
        let Lesson::Quiz(quiz) = &mut self.lesson else {
            return;
        };
        let Some(mut question_search) = quiz.question_search.take() else {
            return;
        };
        question_search.tries += 1;
        quiz.question = QuizQuestion::about(question_search.topic, &frame).filter(|_| found);
        if let Some(question) = &quiz.question {
            let step = question.asked_at;
            self.seek(Motion::step(step));
        } else if found && question_search.tries < MOST_TRIES {
            self.question_search(question_search, frame.step);
        } else if !question_search.has_wrapped {
            (question_search.tries, question_search.has_wrapped) = (0, true);
            self.question_search(question_search, 0);
        } else {
            self.say("No step nearby makes that question. Try another.".into());
        }
    }

    pub fn answer(&mut self, choice: usize) {
        if let Lesson::Quiz(quiz) = &mut self.lesson
            && let (Some(question), None) = (&quiz.question, quiz.chosen)
        {
            quiz.chosen = Some(choice);
            quiz.answered += 1;
            quiz.right += u32::from(question.choices[choice].1);
            let step = question.revealed_at;
            self.seek(Motion::step(step));
        }
    }
}
