//! Turns a step of the run into the sentences and numbers on the page.

pub mod caption;
pub mod ledger;
pub mod narration;
pub mod node_sentence;
pub mod readout;
pub mod sentence;
