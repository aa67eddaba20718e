//! The `/learn` page. Its model is `lastpeg_models::learn`, and the lessons are in `lastpeg_coach::lessons`.
//!
//! A routine is a memorable win on one board, divided into blocks: groups of holes that are cleared
//! together. A course is the list of lessons for one routine. A slip is a wrong jump in a lesson.

mod view;

pub use view::LearnPage;
