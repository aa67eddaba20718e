//! The search course as data: its words, the runs that they describe, and its small examples.
//!
//! The course is a sequence of *stops*, grouped in chapters. A stop has some words, one picture, and perhaps
//! a *prediction*, which is a question that the picture then answers. A stop's *topic* is its name in links,
//! and its *place* is its index in the whole course.

mod chapters;
pub mod example;
pub mod graph;
pub mod markup;
pub mod properties;
pub mod roads;
pub mod runs;
mod state_graph;
mod stop;
mod syllabus;
#[cfg(test)]
mod tests;
mod tree;

pub use state_graph::StateGraph;
pub use stop::{
    BoardFigure, Chapter, Check, Choice, Count, Diagram, MapPicture, Moment, Picture, Pointer,
    Prediction, Stop,
};
pub use syllabus::{CHAPTERS, chapter_of, place_of, played_from, stop_at, stops};
pub use tree::{TreeNode, search_tree};
