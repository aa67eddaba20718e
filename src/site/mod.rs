//! The site: a Leptos app that starts on top of the static pages.

mod adviser;
mod app;
pub mod board;
pub mod compare;
mod device;
mod files;
pub mod lab;
mod links;
mod navigation;
mod parts;
pub mod play;
mod presses;
pub mod reading;
pub mod solver;
pub mod storage;
pub mod watch;

pub use app::mount;
pub use links::{absolute_url, href, is_embedded, worker_url};
