//! The parts of the page that choose a run and move through it.

pub mod clicks;
pub mod controls;
pub mod dialogs;
pub mod keys;
pub mod share;
pub mod timeline;
pub mod toolbar;
