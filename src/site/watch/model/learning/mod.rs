//! The course and the quiz, which steer the run in order to teach from it.

pub mod course;
#[cfg(test)]
mod course_tests;
pub mod lesson;
pub mod question;
pub mod stops;
pub mod teaching;
