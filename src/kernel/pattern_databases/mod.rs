//! Builds pattern databases, and reads them in the inner loop.

pub mod build;
pub mod sweep;
pub mod table;
