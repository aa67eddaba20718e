//! A hole's coordinates and its name, such as `d4`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A place on the grid that encloses every board. Holes sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u8);

impl Hole {
    /// The number of columns, and of rows, in the enclosing grid.
    pub const SIDE: i32 = 12;
    /// One more than the greatest [`Hole::index`].
    pub const COUNT: usize = (Self::SIDE * Self::SIDE) as usize;

    /// The hole in column `x` and row `y`, both counted from 0.
    pub fn at(x: i32, y: i32) -> Option<Hole> {
        let on_grid = (0..Self::SIDE).contains(&x) && (0..Self::SIDE).contains(&y);
        on_grid.then(|| Hole((y * Self::SIDE + x) as u8))
    }

    /// Reads a name such as `d4` or `b12`, in either case. [`super::Board::hole`] also checks the board.
    pub fn named(name: &str) -> Option<Hole> {
        let (column, row) = match *name.as_bytes() {
            [column, row @ b'1'..=b'9'] => (column, row - b'0'),
            [column, b'1', units @ b'0'..=b'9'] => (column, 10 + units - b'0'),
            _ => return None,
        };
        let x = i32::from(column.to_ascii_lowercase()) - i32::from(b'a');
        Hole::at(x, i32::from(row) - 1)
    }

    pub fn x(self) -> i32 {
        i32::from(self.0) % Self::SIDE
    }

    pub fn y(self) -> i32 {
        i32::from(self.0) / Self::SIDE
    }

    pub fn offset(self, dx: i32, dy: i32) -> Option<Hole> {
        Hole::at(self.x() + dx, self.y() + dy)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(super) fn from_index(index: u32) -> Hole {
        Hole(index as u8)
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.x() as u8), self.y() + 1)
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Hole {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Hole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Hole::named(&name).ok_or_else(|| de::Error::custom("not the name of a hole"))
    }
}
