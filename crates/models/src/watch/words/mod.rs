//! Turns a step of the run into the sentences and numbers on the page.
//!
//! A *sentence* describes one step, and a *caption* describes the latest key event. The *narration* is the
//! line of text that shows one of those, or a progress message. A *readout* is one labelled number, such as
//! the cutoff, and the *ledger* is the table of iterations.

pub mod caption;
pub mod ledger;
pub mod narration;
pub mod node_sentence;
pub mod readout;
pub mod sentence;
