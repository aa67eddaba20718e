//! The course and the quiz, which move through a run in order to teach from it.
//!
//! The *course* is a fixed sequence of *stops*, which `lastpeg_course` defines. The *quiz* generates questions
//! on a chosen *topic* from whichever run is open. A *lesson* is either of the two.

pub mod course;
#[cfg(test)]
mod course_tests;
pub mod lesson;
pub mod question;
pub mod quiz;
