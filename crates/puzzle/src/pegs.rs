//! A set of holes, stored as a bit set over the enclosing grid.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Hole;

/// A set of holes; most often a position, as the holes that hold a peg.
/// It prints as `c2,c3,d3` and serialises as a list of names, in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pegs([u64; WORDS]);

/// The number of words in a set. The word with the last holes comes first, so that sets compare as numbers
/// do.
const WORDS: usize = Hole::COUNT.div_ceil(64);

impl Pegs {
    pub const NONE: Pegs = Pegs([0; WORDS]);

    #[inline]
    pub fn only(hole: Hole) -> Pegs {
        // Computing every word keeps the set in registers, where storing into one by its index would not.
        let (word, bit) = (WORDS - 1 - hole.index() / 64, hole.index() % 64);
        Pegs(std::array::from_fn(|each| u64::from(each == word) << bit))
    }

    #[inline]
    pub fn contains(self, hole: Hole) -> bool {
        self.0[WORDS - 1 - hole.index() / 64] >> (hole.index() % 64) & 1 == 1
    }

    pub fn contains_all(self, other: Pegs) -> bool {
        self & other == other
    }

    #[must_use]
    pub fn with(self, hole: Hole) -> Pegs {
        self | Pegs::only(hole)
    }

    #[must_use]
    pub fn without(self, hole: Hole) -> Pegs {
        self - Pegs::only(hole)
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Pegs::NONE
    }

    /// The one hole in the set, if there is exactly one.
    pub fn single(self) -> Option<Hole> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    /// The holes in reading order.
    pub fn iter(self) -> impl Iterator<Item = Hole> + Clone {
        let [mut high, mut middle, mut low] = self.0;
        let mut first = 0;
        std::iter::from_fn(move || {
            while low == 0 {
                (middle | high != 0).then_some(())?;
                (high, middle, low, first) = (0, high, middle, first + 64);
            }
            let hole = Hole::from_index(first + low.trailing_zeros());
            low &= low - 1;
            Some(hole)
        })
    }

    /// Lists the holes for use in a sentence: "a4", "a4 and g4" or "a4, d4 and g4".
    pub fn in_words(self) -> String {
        let list = self.to_string();
        match list.rsplit_once(',') {
            Some((rest, last)) => format!("{} and {last}", rest.replace(',', ", ")),
            None => list,
        }
    }

    fn combined(self, other: Pegs, combine: impl Fn(u64, u64) -> u64) -> Pegs {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Pegs([combine(a, x), combine(b, y), combine(c, z)])
    }
}

impl FromIterator<Hole> for Pegs {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Pegs::NONE, Pegs::with)
    }
}

impl BitAnd for Pegs {
    type Output = Pegs;
    fn bitand(self, other: Pegs) -> Pegs {
        self.combined(other, u64::bitand)
    }
}

impl BitOr for Pegs {
    type Output = Pegs;
    fn bitor(self, other: Pegs) -> Pegs {
        self.combined(other, u64::bitor)
    }
}

impl BitXor for Pegs {
    type Output = Pegs;
    fn bitxor(self, other: Pegs) -> Pegs {
        self.combined(other, u64::bitxor)
    }
}

impl Sub for Pegs {
    type Output = Pegs;
    fn sub(self, other: Pegs) -> Pegs {
        self.combined(other, |own, other| own & !other)
    }
}

impl fmt::Display for Pegs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, hole) in self.iter().enumerate() {
            write!(f, "{}{hole}", if place == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Pegs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl Serialize for Pegs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // The worker's wire format needs the length first.
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pegs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Hole>::deserialize(deserializer)?
            .into_iter()
            .collect())
    }
}

/// Returns the indices of the set bits, lowest first.
#[inline]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as u8)?;
        word &= word - 1;
        Some(bit)
    })
}
