//! Turns taps and drags on the board into jumps.

use lastpeg_drawing::geometry::{PITCH, Point, centre};
use lastpeg_puzzle::{Board, Hole, Jump, Pegs};

/// The player's selection: the peg that is picked up, or what the last tap or drag did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hand {
    #[default]
    Empty,
    Holding(Hole),
    /// The player tapped an empty hole that several pegs can reach, and must now choose one.
    Asking(Hole),
    /// The player tapped a peg that cannot jump.
    Stuck(Hole),
    /// A drag ended in a jump to this hole.
    Dropped(Hole),
}

impl Hand {
    pub fn held(self) -> Option<Hole> {
        match self {
            Hand::Holding(hole) => Some(hole),
            _ => None,
        }
    }

    /// Returns the selection after a tap on `hole`, and the jump that the tap makes, if any.
    pub fn tap(self, hole: Hole, pegs: Pegs, jumps: &[Jump]) -> (Hand, Option<Jump>) {
        if pegs.contains(hole) {
            let hand = match self.held() {
                Some(held) if held == hole => Hand::Empty,
                _ if jumps.iter().any(|jump| jump.from == hole) => Hand::Holding(hole),
                _ => Hand::Stuck(hole),
            };
            return (hand, None);
        }
        // The player meant to move the stuck peg, so another peg must not jump in its place.
        if let Hand::Stuck(_) = self {
            return (Hand::Empty, None);
        }
        let is_meant =
            |jump: &&Jump| jump.to == hole && self.held().is_none_or(|held| held == jump.from);
        let mut meant = jumps.iter().filter(is_meant);
        match (meant.next(), meant.next()) {
            (Some(_), Some(_)) => (Hand::Asking(hole), None),
            (only, _) => (Hand::Empty, only.copied()),
        }
    }

    /// The holes to ring: where the held peg can land, or the pegs to choose between.
    pub fn choices(self, jumps: &[Jump]) -> Pegs {
        let choice = |jump: &Jump| match self {
            Hand::Holding(hole) if jump.from == hole => Some(jump.to),
            Hand::Asking(hole) if jump.to == hole => Some(jump.from),
            _ => None,
        };
        jumps.iter().filter_map(choice).collect()
    }

    pub fn announcement(self, jumps: &[Jump]) -> String {
        let choices = self.choices(jumps).to_string().replace(',', " or ");
        match self {
            Hand::Holding(hole) => format!("Picked up {hole}. It can jump to {choices}."),
            Hand::Asking(hole) => format!("More than one peg can reach {hole}. Pick up {choices}."),
            Hand::Stuck(hole) => format!("{hole} cannot jump."),
            Hand::Empty | Hand::Dropped(_) => String::new(),
        }
    }
}

/// A pointer that went down on a peg.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub pointer: i32,
    pub from: Hole,
    pub origin: Point,
    /// How far the peg has been dragged. It is `None` until the pointer has moved too far for a tap.
    pub offset: Option<Point>,
}

impl Drag {
    #[must_use]
    pub fn moved_to(self, point: Point) -> Drag {
        let offset = point - self.origin;
        let is_drag = self.offset.is_some() || offset.length() > 0.2 * PITCH;
        Drag {
            offset: is_drag.then_some(offset),
            ..self
        }
    }

    /// Returns the jump whose landing hole is under the dragged peg. A peg's landing holes are far
    /// apart, so a near miss counts.
    pub fn landing(self, board: &Board, jumps: &[Jump]) -> Option<Jump> {
        let peg = centre(board, self.from) + self.offset?;
        let is_under = |jump: &Jump| (centre(board, jump.to) - peg).length() < 0.7 * PITCH;
        jumps
            .iter()
            .copied()
            .find(|jump| jump.from == self.from && is_under(jump))
    }
}
