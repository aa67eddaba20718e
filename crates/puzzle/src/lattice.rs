//! The square and triangular lattices on which holes lie.

/// The arrangement of the holes, which fixes the directions in which a peg can jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lattice {
    Square,
    /// Each row is drawn half a step left of the one above, so the grid's columns and one of its diagonals
    /// become the two slanting directions.
    Triangular,
}

impl Lattice {
    pub const ALL: [Lattice; 2] = [Lattice::Square, Lattice::Triangular];

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Lattice::Square => "square",
            Lattice::Triangular => "triangular",
        }
    }

    /// Returns the horizontal position at which a grid point is drawn, in half steps. A step is the distance
    /// between neighbours.
    pub fn across(self, x: i32, y: i32) -> i32 {
        match self {
            Lattice::Square => 2 * x,
            Lattice::Triangular => 2 * x - y,
        }
    }

    /// The steps to a hole's neighbours, in reading order.
    pub fn steps(self) -> &'static [(i32, i32)] {
        match self {
            Lattice::Square => &[(0, -1), (-1, 0), (1, 0), (0, 1)],
            Lattice::Triangular => &[(-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1)],
        }
    }
}
