//! The ways in which people and programs name holes.

use super::vocabulary::Axis;
use crate::puzzle::{Board, BoardId, Hole, Lattice};

/// Each number is what the first hole, row or column is called: 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    Names,
    /// In reading order.
    Numbers(u8),
    Hexadecimal(u8),
    /// Two coordinates as one word, this one first.
    Digits(Axis, u8),
    /// Two coordinates as two words.
    Pairs(Axis, u8),
    Letters,
}

/// Wikipedia's letters, row by row. The centre has no other case to be confused with.
const LETTERS: [&str; 7] = [
    "..abc..", ".ydefz.", "ghijklm", "nopxPON", "MLKJIHG", ".ZFEDY.", "..CBA..",
];

impl Scheme {
    /// Where two make the same jumps or mirror images, the earlier is the more usual.
    pub fn all(board: &Board) -> impl Iterator<Item = Scheme> {
        use Axis::{Column, Row};
        use Scheme::{Digits, Hexadecimal, Letters, Names, Numbers, Pairs};
        #[rustfmt::skip]
        let all = [
            Names, Numbers(1), Numbers(0),
            Digits(Column, 1), Digits(Row, 1), Digits(Row, 0), Digits(Column, 0),
            Pairs(Row, 0), Pairs(Column, 0), Pairs(Row, 1), Pairs(Column, 1),
            Hexadecimal(1), Hexadecimal(0), Letters,
        ];
        all.into_iter().filter(|scheme| match scheme {
            Digits(..) => board.lattice == Lattice::Square,
            Hexadecimal(_) => board.holes.len() < 16,
            Letters => matches!(board.id, BoardId::English | BoardId::European),
            _ => true,
        })
    }

    pub fn description(self) -> &'static str {
        match self {
            Scheme::Names => "holes named by letter and number",
            Scheme::Numbers(0) => "holes numbered from 0",
            Scheme::Numbers(_) => "holes numbered from 1",
            Scheme::Hexadecimal(0) => "holes numbered from 0 in hexadecimal",
            Scheme::Hexadecimal(_) => "holes numbered from 1 in hexadecimal",
            Scheme::Digits(Axis::Column, 0) => "a digit each for column and row, from 0",
            Scheme::Digits(Axis::Column, _) => "a digit each for column and row",
            Scheme::Digits(Axis::Row, 0) => "a digit each for row and column, from 0",
            Scheme::Digits(Axis::Row, _) => "a digit each for row and column",
            Scheme::Pairs(Axis::Column, 0) => "holes as (column, row), counted from 0",
            Scheme::Pairs(Axis::Column, _) => "holes as (column, row), counted from 1",
            Scheme::Pairs(Axis::Row, 0) => "holes as (row, column), counted from 0",
            Scheme::Pairs(Axis::Row, _) => "holes as (row, column), counted from 1",
            Scheme::Letters => "a letter for each hole",
        }
    }

    pub fn is_numeric(self) -> bool {
        !matches!(self, Scheme::Names | Scheme::Letters)
    }

    pub fn is_paired(self) -> bool {
        matches!(self, Scheme::Pairs(..))
    }

    pub fn first_axis(self) -> Option<Axis> {
        match self {
            Scheme::Digits(axis, _) | Scheme::Pairs(axis, _) => Some(axis),
            _ => None,
        }
    }

    /// Whether they differ only in which coordinate comes first.
    pub fn mirrors(self, other: Scheme) -> bool {
        match (self, other) {
            (Scheme::Digits(_, a), Scheme::Digits(_, b)) => a == b,
            (Scheme::Pairs(_, a), Scheme::Pairs(_, b)) => a == b,
            _ => false,
        }
    }

    /// The hole that one word names.
    pub fn hole(self, board: &Board, name: &str) -> Option<Hole> {
        let nth = |radix: u32, first: u8| {
            let number = u8::from_str_radix(name, radix).ok()?;
            board.holes.iter().nth(number.checked_sub(first)?.into())
        };
        let hole = match self {
            Scheme::Names => Hole::named(name),
            Scheme::Numbers(first) => nth(10, first),
            Scheme::Hexadecimal(first) if name.len() == 1 => nth(16, first),
            Scheme::Digits(..) if name.len() == 2 => {
                let (one, other) = name.split_at_checked(1)?;
                self.hole_at(board, one, other)
            }
            Scheme::Letters if name.len() == 1 => {
                let name = if name == "X" { "x" } else { name };
                let mut rows = (0..).zip(LETTERS);
                rows.find_map(|(y, row)| Hole::at(row.find(name)? as i32, y))
            }
            _ => None,
        };
        hole.filter(|&hole| board.holes.contains(hole))
    }

    /// The hole at two coordinates, in the order written.
    pub fn hole_at(self, board: &Board, one: &str, other: &str) -> Option<Hole> {
        let (Scheme::Digits(axis, first) | Scheme::Pairs(axis, first)) = self else {
            return None;
        };
        let place = |text: &str| Some(i32::from(text.parse::<u8>().ok()?) - i32::from(first));
        let (one, other) = (place(one)?, place(other)?);
        let hole = match axis {
            Axis::Column => Hole::at(one, other),
            Axis::Row => Hole::at(other, one),
        };
        hole.filter(|&hole| board.holes.contains(hole))
    }

    /// The holes of a move that is written as one word: `d2d4`, `46x44` or `Gmk`.
    pub fn split<'a>(self, board: &Board, word: &'a str) -> Option<Vec<(&'a str, Hole)>> {
        let parts: Vec<&str> = match self {
            Scheme::Letters => word.split_inclusive(|_| true).collect(),
            Scheme::Names => word
                .split(['x', 'X'])
                .flat_map(before_each_letter)
                .collect(),
            _ => word.split(['x', 'X']).collect(),
        };
        let named = |part: &'a str| Some((part, self.hole(board, part)?));
        let holes: Vec<_> = parts.into_iter().map(named).collect::<Option<_>>()?;
        // Many ordinary words are spelt with the holes' letters, and "7x7" is a size. Few begin with a jump.
        let is_move = match holes[..] {
            [(_, first), (_, second), ..] if self != Scheme::Names => {
                board.jump(first, second).is_some()
            }
            _ => !holes.is_empty(),
        };
        is_move.then_some(holes)
    }
}

/// Cuts `b10b12` into its names.
fn before_each_letter(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let digits = text.get(text.chars().next()?.len_utf8()..)?;
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let name = &text[..text.len() - rest.len()];
        text = rest;
        Some(name)
    })
}
