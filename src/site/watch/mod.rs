//! The `/watch` page, which shows the real search one step at a time.
//!
//! A *run* is one search on one problem, and a *step* is one event of its trace. A worker executes the run,
//! and sends the page a *frame*: the state of the search at one step.

pub mod view;

pub use view::WatchPage;
