/// The lines of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lattice {
    Square,
    /// Rows are drawn centred, so that a column and a diagonal of the grid are the slanting lines.
    Triangular,
}

impl Lattice {
    /// The steps to a hole's neighbours, in reading order.
    pub fn steps(self) -> &'static [(i32, i32)] {
        match self {
            Lattice::Square => &[(0, -1), (-1, 0), (1, 0), (0, 1)],
            Lattice::Triangular => &[(-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1)],
        }
    }
}
