//! What `/watch` and `/compare` share: a problem and the search to run on it, and the controls that choose them.

mod choosers;
mod search_settings;
mod unfinished;

pub use choosers::{
    LimitSelects, ProblemSelect, SET_UP, SetUp, SwitchBoxes, WeightSelect, problem_title,
};
pub use search_settings::SearchSettings;
pub use unfinished::unfinished;
