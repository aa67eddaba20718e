//! What is known about a position without searching.

mod bound;
mod class;
mod heuristic;
mod knowledge;
mod pagoda;
mod pattern;
mod peg_type;
mod regions;
mod side;
mod simplex;

pub use crate::puzzle::Colouring;
pub use bound::Bound;
pub use class::{PositionClass, goals};
pub use heuristic::{Estimate, Heuristic, Terms, TypeTerm};
pub use knowledge::Knowledge;
pub use pagoda::Pagoda;
pub use pattern::{PatternDatabase, PatternTerm};
pub use peg_type::PegType;
pub use regions::Regions;
pub use side::{PerSide, Side};
pub use simplex::Simplex;
