//! What the player has learnt and solved, and the page that shows it with what they have won.

mod reset;
mod view;
mod widgets;

pub use view::ProgressPage;
pub use widgets::{LiveAchievements, standing, stars, today, use_today};
