//! The theory made fast: positions as machine words, tables in place of rules, and sorted layers.
//!
//! Nothing here decides what to search next. `expand` takes a chunk of nodes, `filter_children` is its inner loop, and the rest serves them.

mod byte_table;
pub mod cores;
mod expansion;
mod layers;
mod packing;
mod pagodas;
mod pattern_databases;
mod raggedness;
mod setup;
mod symmetries;
mod tables;

pub use byte_table::ByteTable;
pub use expansion::expand::{Expanded, Expansion};
pub use expansion::fate::{Fate, Fates, Tally};
pub use expansion::recording::{Child, Recording};
pub use expansion::successors::{Successor, successors};
pub use layers::entry::{Entry, Packed};
pub use layers::front::{Front, FrontierBits};
pub use layers::layer::{CHUNK, Layer, PackedNode};
pub use layers::meeting::{Join, Meeting};
pub use layers::merge::{merge_lists, sorted_list};
pub use layers::pool::system_has;
pub use packing::{PackedJump, Packing};
pub use pagodas::choice::PagodaChoice;
pub use pagodas::sums::{PagodaLanes, PagodaSums};
pub use pattern_databases::build::PatternBuild;
pub use pattern_databases::table::PatternTable;
pub use raggedness::Raggedness;
pub use setup::Setup;
pub use symmetries::Symmetries;
