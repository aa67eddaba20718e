//! What `/watch` and `/compare` share: a problem and the search to run on it, and the controls that choose them.

mod choosers;
mod subject;

pub use choosers::{BudgetSelect, ProblemSelect, SET_UP, SetUp, SwitchBoxes};
pub use subject::Subject;
