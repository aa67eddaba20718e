//! Moving between pages: what the router leaves undone.

mod places;
mod prose;
mod query_writer;

pub(super) use places::Places;
pub(super) use prose::{fetch_prose, has_prose, select, show_load_failure, show_route};
pub use query_writer::{QueryWriter, use_query_writer};
