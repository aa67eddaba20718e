/// The lines of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lattice {
    Square,
    /// Each row is drawn half a step left of the one above, so that a column and a diagonal of the grid are the slanting lines.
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

    /// How far to the right a place is drawn, in half steps.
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
