//! What `/watch` and `/compare` share: the search that a link names, and the controls that choose it.

mod choosers;
pub mod html;
pub mod parts;
mod subject;

pub use choosers::{budget_select, problem_dialog, problem_select, switch_boxes, switch_title};
pub use subject::{Query, Subject, tiny_problem};
