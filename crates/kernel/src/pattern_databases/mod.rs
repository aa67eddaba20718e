//! Builds pattern databases, and reads them in the inner loop.
//!
//! A *pattern* is the state of the database's holes, and its *number* has one bit for each of them. The build
//! stores sets of patterns as bit sets, divided into *tiles* of 4,096 consecutive numbers. A *sweep* finds
//! the patterns that are one move from a given set, for moves by one peg type. It is split into *parts*: sets
//! of tiles that can be processed independently. A pattern is *settled* once its value is known.

pub mod build;
pub mod sweep;
pub mod table;
