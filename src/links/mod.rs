//! Every route and query key, typed. The site reads and writes its addresses here, and the build checks
//! the links in the prose by reading them in the same way. Nothing here knows of a browser.

mod chapter;
mod compare;
mod learn;
mod link;
pub mod pasted;
mod play;
mod problem;
mod puzzles;
mod query;
mod route;
mod search;
mod watch;

pub use chapter::Chapter;
pub use compare::CompareLink;
pub use learn::LearnLink;
pub use link::Link;
pub use play::{MoveReader, PlayLink};
pub use problem::problem_text;
pub use puzzles::PuzzleLink;
pub use query::{Key, Query, ToQuery};
pub use route::{Route, Section};
pub use search::{SearchLink, course_problem, tiny_problem};
pub use watch::{Destination, Landmark, View, WatchLink, read_step};
