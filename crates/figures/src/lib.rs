//! The figures of the reading pages, as plain data.
//!
//! A figure is an interactive diagram, described in a page's Markdown by a kind and `key=value` settings.
//! The build parses each description to check it, and the site parses it again to make the figure
//! interactive.

mod census;
mod figure;
mod patterns;
mod prunes;
mod purge;
mod settings;

pub use census::{CensusLayer, census};
pub use figure::{Figure, Kind};
pub use patterns::PatternLookUp;
pub use prunes::{PRUNE_TESTS, signed, weighted};
pub use purge::{Purge, PurgeProgress};
