//! The puzzle itself: boards, holes, positions, jumps and problems.

mod bits;
mod board;
mod board_id;
mod colouring;
mod finish;
mod game;
mod hole;
mod jump;
mod lattice;
mod names;
mod pegs;
mod problem;
mod shape;
mod symmetry;
mod wording;

pub use bits::set_bits;
pub use board::Board;
pub use board_id::BoardId;
pub use colouring::Colouring;
pub use finish::Finish;
pub use game::{Game, Rating};
pub use hole::Hole;
pub use jump::{Jump, Move};
pub use lattice::Lattice;
pub use pegs::Pegs;
pub use problem::{Problem, ProblemError, ProblemText};
pub use shape::{Shape, ShapeError};
pub use symmetry::Symmetry;
pub use wording::{counted, excerpt, thousands};
