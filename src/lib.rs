//! The Last Peg site's Leptos app, and the `lastpeg` command. The crates in `crates/` do the work of both.
//!
//! **This library and those crates are internal.** They serve the package's own binaries and tests, and
//! any release may change them. The public interfaces are the site's links and the command line.

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "site")]
pub mod site;
