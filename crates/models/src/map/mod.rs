//! Decides what the map shows at a step, and where on the screen, with no dependence on the browser.
//!
//! A *scene* is everything needed to draw one step. The *viewport* converts map coordinates to pixels, and
//! the *camera* is the user's zoom and pan.
//!
//! Graphs and dot maps enumerate their positions in advance. These *listed* nodes form the *background*, in
//! three *bands*: the winning band along the horizontal *axis*, dead ends above it, and below it the
//! positions that reach the goal but cannot be reached from the start. A *contour* is the line in a band
//! that encloses the nodes whose f is within some limit.

mod choosing;
pub mod draw;
mod labels;
mod run_map;
mod scene;
#[cfg(test)]
mod tests;
mod viewport;
mod words;

pub use choosing::ArrowKey;
pub use labels::{Label, LabelKind, place_labels};
pub use run_map::RunMap;
pub use scene::{DotStyle, Labelling, MapScene, SceneSettings};
pub use viewport::{Camera, PlotSize, Rect, Viewport};
pub use words::{describe_node, dot_counts, map_table, takeaway, what_a_dot_is};
