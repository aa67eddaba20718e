//! The screen of the search course, which takes the visualizer's place at a stop.

mod example;
mod maps;
mod picture;
mod screen;
mod tables;
mod text;
mod words;

pub use screen::CourseScreen;
