//! Hints, the coach, solutions and reviews, as the play page offers them.

pub mod hints;
pub mod more_help;
pub mod outlook;
pub mod reviewing;
