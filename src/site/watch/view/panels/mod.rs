//! The parts of the page that show the step.

pub mod chart;
pub mod children;
pub mod code;
pub mod layer;
pub mod ledger;
pub mod narration;
pub mod numbers;
pub mod panel_box;
pub mod side_tag;
pub mod waiting;
