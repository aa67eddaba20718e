//! The goal of a problem: which pegs must be left at the end.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Hole, Pegs, Symmetry, counted};

/// What must be left at the end. It prints and serialises as `d4`, `a4,g4` or `any`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Finish {
    /// Pegs on these holes, and on no others.
    On(Pegs),
    /// One peg, on any hole.
    Any,
}

impl Finish {
    pub fn peg_count(self) -> usize {
        self.holes().len().max(1)
    }

    pub fn is_met_by(self, pegs: Pegs) -> bool {
        match self {
            Finish::On(holes) => pegs == holes,
            Finish::Any => pegs.len() == 1,
        }
    }

    /// Returns the holes that must hold a peg. The set is empty for [`Finish::Any`].
    pub fn holes(self) -> Pegs {
        match self {
            Finish::On(holes) => holes,
            Finish::Any => Pegs::NONE,
        }
    }

    /// Returns whether the goal has more than one peg.
    pub fn is_pattern(self) -> bool {
        self.peg_count() > 1
    }

    #[must_use]
    pub fn image(self, symmetry: Symmetry) -> Finish {
        match self {
            Finish::On(holes) => Finish::On(symmetry.pegs(holes)),
            Finish::Any => Finish::Any,
        }
    }

    /// Describes where the pegs must finish: "on d4", "on a4 and g4", "on 9 marked holes" or "anywhere".
    pub fn place(self) -> String {
        match self {
            Finish::Any => "anywhere".into(),
            Finish::On(holes) if holes == self.listed_holes() => format!("on {}", holes.in_words()),
            Finish::On(holes) => format!("on {} marked holes", holes.len()),
        }
    }

    /// Returns the goal's holes if they are few enough to name in a sentence, and otherwise the empty set.
    pub fn listed_holes(self) -> Pegs {
        Some(self.holes())
            .filter(|holes| holes.len() <= 6)
            .unwrap_or_default()
    }

    /// Describes the goal: "one peg on d4", "2 pegs on a4 and g4" or "one peg anywhere".
    pub fn in_words(self) -> String {
        match self.peg_count() {
            1 => format!("one peg {}", self.place()),
            count => format!("{} {}", counted(count, "peg"), self.place()),
        }
    }

    /// Parses the text that `Display` writes.
    pub fn from_printed(text: &str) -> Option<Finish> {
        match text {
            "any" => Some(Finish::Any),
            "" => Some(Finish::On(Pegs::NONE)),
            _ => text
                .split(',')
                .map(Hole::named)
                .collect::<Option<_>>()
                .map(Finish::On),
        }
    }
}

impl From<Hole> for Finish {
    fn from(hole: Hole) -> Finish {
        Finish::On(Pegs::only(hole))
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Finish::On(holes) => holes.fmt(f),
            Finish::Any => f.write_str("any"),
        }
    }
}

impl Serialize for Finish {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Finish {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Finish::from_printed(&text).ok_or_else(|| de::Error::custom("not a finish"))
    }
}
