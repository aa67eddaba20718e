//! Learning a win by heart: the lines that are taught, and a rehearsal of one.

mod rehearsal;
mod routine;

pub use rehearsal::{Aid, LessonAttempt, Response};
pub use routine::{Block, Exercise, Routine};
