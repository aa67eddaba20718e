//! The parts of moving between pages that the router does not handle.
//!
//! An entry is one item of the tab's history. A place is the scroll position and followed link that
//! are remembered for an entry. A page's prose is its static HTML.

mod places;
mod prose;
mod query_writer;

pub(super) use places::Places;
pub(super) use prose::{
    fetch_prose, has_prose, mark_in_header, select, show_load_failure, show_route,
};
pub use query_writer::{QueryWriter, use_query_writer};
