//! Paints a [`MapScene`](super::MapScene).
//!
//! Dots and clouds have too many marks for SVG, so they are painted on a [`Bitmap`]. A graph, and all the
//! lines and words that go over any map, are SVG.
//!
//! A *stamp* is a small shape, rasterized once and painted many times. A *halo* is the pale ring that marks
//! a node on a frontier.

mod annotations;
mod bitmap;
mod cloud;
mod dots;
mod graph;
mod labels;
mod solution;
mod step_marks;
mod text;

pub use annotations::annotations;
pub use bitmap::{Bitmap, Palette, Rgb};
pub use cloud::CloudPainter;
pub use dots::paint_dots;
pub use graph::graph;
pub use step_marks::{fate_class, fate_title, step_marks, words_beside};
