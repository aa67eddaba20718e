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
    /// The colourings that hold on a lattice. A triangle has a line of play along the falling stripes.
    pub fn all(lattice: Lattice) -> &'static [Colouring] {
        match lattice {
            Lattice::Square => &[Colouring::Rising, Colouring::Falling],
            Lattice::Triangular => &[Colouring::Rising],
        }
    }

    /// 0, 1 or 2.
    pub fn colour(self, hole: Hole) -> usize {
        let stripe = match self {
            Colouring::Rising => hole.x() + hole.y(),
            Colouring::Falling => hole.x() - hole.y(),
        };
        stripe.rem_euclid(3) as usize
    }

    /// The pegs on each colour.
    pub fn counts(self, pegs: Pegs) -> [usize; 3] {
        [0, 1, 2].map(|colour| pegs.iter().filter(|&h| self.colour(h) == colour).count())
    }

    /// A jump changes each count by one, so the parities of their sums never change.
    pub fn parities(self, pegs: Pegs) -> u8 {
        let [a, b, c] = self.counts(pegs);
        ((a + b) % 2 * 2 + (b + c) % 2) as u8
    }

    /// The parities under every colouring, as one number.
    pub fn class(lattice: Lattice, pegs: Pegs) -> u8 {
        let colourings = Colouring::all(lattice).iter();
        colourings.fold(0, |class, each| class << 2 | each.parities(pegs))
    }
}
