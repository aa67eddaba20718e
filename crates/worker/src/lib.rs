//! The web worker that runs searches off the page's thread, and the messages that it exchanges with the
//! page.
//!
//! The page sends each request with a ticket, and every reply carries that ticket. A request becomes a job,
//! which runs in time slices of a few milliseconds so that it can be cancelled. The open run is the one
//! search that the page is stepping through.

mod hints;
mod message;
mod queue;
#[cfg(target_arch = "wasm32")]
mod scope;
mod seeking;
#[cfg(target_arch = "wasm32")]
pub mod wire;

pub use message::{Reply, Report, Request, Ticket, ToPage, ToWorker};
pub use queue::JobQueue;
#[cfg(target_arch = "wasm32")]
pub use scope::serve;
