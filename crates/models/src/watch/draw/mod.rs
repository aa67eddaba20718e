//! Draws the bar chart, and exports the chart or the graph as an SVG file.
//!
//! A side's *front* is the sequence of its layers in one iteration, which the chart shows as a bar for
//! each.

pub mod file;
pub mod fronts;
