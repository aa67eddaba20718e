//! Jumps, and moves, which are consecutive jumps by one peg.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Hole, Pegs};

/// A peg leaves `from`, passes `over` and lands on `to`. It prints and serialises as `d2-d4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    pub from: Hole,
    pub over: Hole,
    pub to: Hole,
}

impl Jump {
    /// Returns the jump between two holes that are two apart in a row, column or diagonal of the grid.
    /// [`super::Board::jump`] also checks that the board has the jump.
    pub fn between(from: Hole, to: Hole) -> Option<Jump> {
        let (dx, dy) = (to.x() - from.x(), to.y() - from.y());
        let two_apart = from != to && [dx, dy].iter().all(|d| matches!(d, -2 | 0 | 2));
        let over = from.offset(dx / 2, dy / 2).filter(|_| two_apart)?;
        Some(Jump { from, over, to })
    }

    pub fn holes(self) -> Pegs {
        Pegs::only(self.from).with(self.over).with(self.to)
    }

    #[inline]
    pub fn is_legal(self, pegs: Pegs) -> bool {
        pegs.contains(self.from) && pegs.contains(self.over) && !pegs.contains(self.to)
    }

    /// Makes the jump or, on the position after it, takes it back.
    pub fn toggle(self, pegs: Pegs) -> Pegs {
        pegs ^ self.holes()
    }

    #[must_use]
    pub fn reversed(self) -> Jump {
        Jump {
            from: self.to,
            over: self.over,
            to: self.from,
        }
    }
}

/// One or more consecutive jumps by one peg. It prints and serialises as `g5-g3-e3`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Move(Vec<Jump>);

impl Move {
    /// Splits a line of jumps wherever another peg takes over.
    pub fn group(jumps: &[Jump]) -> Vec<Move> {
        let chains = jumps.chunk_by(|last, next| last.to == next.from);
        chains.map(|chain| Move(chain.to_vec())).collect()
    }

    pub fn jumps(&self) -> &[Jump] {
        &self.0
    }

    /// Parses a move such as `g5-g3-e3`, without checking it against a board.
    pub fn named(name: &str) -> Option<Move> {
        let holes: Vec<Hole> = name.split('-').map(Hole::named).collect::<Option<_>>()?;
        let jumps = holes.windows(2).map(|ends| Jump::between(ends[0], ends[1]));
        let jumps: Vec<Jump> = jumps.collect::<Option<_>>()?;
        (!jumps.is_empty()).then_some(Move(jumps))
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0].from)?;
        self.0.iter().try_for_each(|jump| write!(f, "-{}", jump.to))
    }
}

impl fmt::Debug for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Jump {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Move::named(&name).ok_or_else(|| de::Error::custom("not a move"))
    }
}

impl<'de> Deserialize<'de> for Jump {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Move::deserialize(deserializer)?.jumps() {
            &[jump] => Ok(jump),
            _ => Err(de::Error::custom("not a single jump")),
        }
    }
}
