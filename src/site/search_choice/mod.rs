//! The search settings that `/watch` and `/compare` share, and the controls that choose them.
//!
//! *Search settings* are a problem and the options of the search to run on it. A *variant* is a search
//! algorithm, and a *switch* turns one of its features on or off, such as a prune or a term of h.

mod choosers;
mod unfinished;

pub use choosers::{
    LimitSelects, ProblemSelect, SET_UP, SetUp, SwitchBoxes, WeightSelect, problem_title,
};
pub use unfinished::unfinished;
