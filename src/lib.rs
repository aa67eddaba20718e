//! The code behind the Last Peg site and the `lastpeg` command.
//!
//! **This library is internal.** It serves the package's own binaries and tests, and any release
//! may change it. The public interfaces are the site's links and the command line.

pub mod coach;
pub mod kernel;
pub mod links;
pub mod map;
pub mod puzzle;
pub mod replay;
pub mod search;
pub mod text;
pub mod theory;
pub mod worker;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(any(feature = "pages", feature = "site"))]
pub mod drawing;
#[cfg(any(feature = "pages", feature = "site"))]
pub mod figures;
#[cfg(feature = "pages")]
pub mod pages;
#[cfg(feature = "site")]
pub mod site;
