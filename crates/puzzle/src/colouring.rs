//! Three-colourings of the holes, whose parities give a position's class.

use serde::{Deserialize, Serialize};

use super::{Hole, Lattice, Pegs};

/// A way to paint the holes in three colours so that every jump touches one hole of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colouring {
    /// By column plus row: stripes that rise to the right.
    Rising,
    /// By column minus row: stripes that fall to the right.
    Falling,
}

impl Colouring {
    /// Returns the colourings that are valid on a lattice. The triangular lattice has jumps along the falling
    /// stripes, which touch only one colour, so `Falling` is not valid there.
    pub fn all(lattice: Lattice) -> &'static [Colouring] {
        match lattice {
            Lattice::Square => &[Colouring::Rising, Colouring::Falling],
            Lattice::Triangular => &[Colouring::Rising],
        }
    }

    /// Returns the hole's colour: 0, 1 or 2.
    pub fn colour(self, hole: Hole) -> usize {
        let stripe = match self {
            Colouring::Rising => hole.x() + hole.y(),
            Colouring::Falling => hole.x() - hole.y(),
        };
        stripe.rem_euclid(3) as usize
    }

    /// Returns the number of pegs on each colour.
    pub fn counts(self, pegs: Pegs) -> [usize; 3] {
        [0, 1, 2].map(|colour| pegs.iter().filter(|&h| self.colour(h) == colour).count())
    }

    /// Returns the parities of `a + b` and `b + c` as two bits, where `a`, `b` and `c` are the peg counts of
    /// the colours. A jump changes each count by one, so it never changes these parities.
    pub fn parities(self, pegs: Pegs) -> u8 {
        let [a, b, c] = self.counts(pegs);
        ((a + b) % 2 * 2 + (b + c) % 2) as u8
    }

    /// Returns the position class: the parities under every valid colouring, packed into one number.
    pub fn class(lattice: Lattice, pegs: Pegs) -> u8 {
        let colourings = Colouring::all(lattice).iter();
        colourings.fold(0, |class, each| class << 2 | each.parities(pegs))
    }
}
