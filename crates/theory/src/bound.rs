//! A move count that may be infinite, for bounds and cutoffs.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A number of moves, or infinity. Infinity prints as `∞` and serialises as `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Option<u8>", into = "Option<u8>")]
pub struct Bound(pub u8);

impl Bound {
    pub const INFINITE: Bound = Bound(u8::MAX);

    pub fn finite(self) -> Option<u8> {
        (self != Bound::INFINITE).then_some(self.0)
    }
}

impl Default for Bound {
    fn default() -> Bound {
        Bound::INFINITE
    }
}

impl From<Option<u8>> for Bound {
    fn from(moves: Option<u8>) -> Bound {
        moves.map_or(Bound::INFINITE, Bound)
    }
}

impl From<Bound> for Option<u8> {
    fn from(bound: Bound) -> Option<u8> {
        bound.finite()
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.finite() {
            Some(moves) => moves.fmt(f),
            None => f.pad("∞"),
        }
    }
}
