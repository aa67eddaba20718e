//! The course and the quiz, which move through a run in order to teach from it.
//!
//! The *course* is a fixed sequence of *stops*, grouped in chapters. A stop is one step of one run, with
//! some text and perhaps a *prediction*: a multiple-choice question that a later step answers. The *quiz*
//! generates questions on a chosen *topic* from whichever run is open. A *lesson* is either of the two.

pub mod course;
#[cfg(test)]
mod course_tests;
pub mod lesson;
pub mod question;
pub mod stops;
pub mod teaching;
