//! The `/progress` page, which shows the player's wins, lessons and puzzles.
//!
//! Achievements are the lessons done and the puzzles solved. The lesson and puzzle pages use the
//! widgets too.

mod reset;
mod view;
mod widgets;

pub use view::ProgressPage;
pub use widgets::{LiveAchievements, puzzle_result, stars, today, use_today};
