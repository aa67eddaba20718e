//! The tour and the questions, as they steer the run.

use super::lesson::{Hunt, Quiz};
use super::question::QuizQuestion;
use super::{Lesson, Motion, STOPS, State, Topic, Way, tour};
use crate::replay::Goto;
use crate::search::Frame;

/// How many of a topic's steps to look at for one that makes a fair question.
const MOST_TRIES: u32 = 1000;

impl State {
    /// Goes to a stop of the tour. Until the events are in, it only remembers which.
    pub fn visit(&mut self, stop: usize) {
        self.lesson = Lesson::Tour(stop);
        (self.column, self.lens) = (None, None);
        if let Some(step) = self.stop_step(stop) {
            self.go(Motion::step(step));
        }
    }

    pub(super) fn stop_step(&self, stop: usize) -> Option<u64> {
        tour::step_of(stop, &self.events).map(|step| step as u64)
    }

    pub fn stop_text(&self, stop: usize) -> String {
        let step = tour::step_of(stop, &self.events);
        step.map_or(String::new(), |step| {
            (STOPS[stop].tell)(&self.events[..=step])
        })
    }

    /// What a clicker does: the next stop of a tour, or else the next step.
    pub fn turn_page(&mut self, way: Way) {
        match (&self.lesson, way) {
            (&Lesson::Tour(stop), Way::On) if stop + 1 < STOPS.len() => self.visit(stop + 1),
            (Lesson::Tour(_), Way::On) => {
                self.end_lesson();
                self.go(Motion::To(Goto::END));
            }
            (&Lesson::Tour(stop), Way::Back) => self.visit(stop.saturating_sub(1)),
            _ => self.advance(way),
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

    /// The stop of the tour, from 0.
    pub fn stop(&self) -> Option<usize> {
        match self.lesson {
            Lesson::Tour(stop) => Some(stop),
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

    pub(super) fn is_asking(&self) -> bool {
        self.open_topic().is_some()
    }

    pub(super) fn is_posing(&self) -> bool {
        self.quiz().is_some_and(|quiz| quiz.hunt.is_some())
    }

    pub(super) fn drop_question(&mut self) {
        if let Lesson::Quiz(quiz) = &mut self.lesson {
            (quiz.hunt, quiz.question, quiz.chosen) = (None, None, None);
        }
    }

    /// Looks ahead, and then from the start, for a step that makes a question.
    pub fn pose(&mut self, topic: Topic) {
        self.cancel();
        (self.column, self.lens, self.has_moved) = (None, None, true);
        let hunt = Hunt {
            topic,
            tries: 0,
            has_wrapped: false,
        };
        self.hunt(hunt, self.step());
    }

    fn hunt(&mut self, hunt: Hunt, from: u64) {
        if let Lesson::Quiz(quiz) = &mut self.lesson {
            quiz.hunt = Some(hunt);
            let marks = hunt.topic.marks();
            self.seek(Motion::To(Goto::Next { from, marks }));
        }
    }

    /// Looks at a frame that the hunt has turned up, without showing it.
    pub(super) fn consider(&mut self, frame: Frame, found: bool) {
        let Lesson::Quiz(quiz) = &mut self.lesson else {
            return;
        };
        let Some(mut hunt) = quiz.hunt.take() else {
            return;
        };
        hunt.tries += 1;
        quiz.question = QuizQuestion::about(hunt.topic, &frame).filter(|_| found);
        if let Some(question) = &quiz.question {
            let step = question.asked_at;
            self.seek(Motion::step(step));
        } else if found && hunt.tries < MOST_TRIES {
            self.hunt(hunt, frame.step);
        } else if !hunt.has_wrapped {
            (hunt.tries, hunt.has_wrapped) = (0, true);
            self.hunt(hunt, 0);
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
