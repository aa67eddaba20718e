//! One position, as people and programs draw it in text. The drawing gives the board too.
//!
//! `rows` finds the marks among titles and labels, `layout` makes holes of them, and `roles` says
//! which mark is a peg, by custom or by a `legend`. Where a drawing could mean two things, it is read the likelier way, with a doubt.

mod layout;
mod legend;
mod roles;
mod rows;

use thiserror::Error;

use super::notation::{MOST_BYTES, visible};
use super::{BoardId, Lattice, Pegs, ShapeError};
use layout::Layout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawnPosition {
    pub board: BoardId,
    pub pegs: Pegs,
    /// The marks that were read as a peg, and as an empty hole.
    pub marks: [String; 2],
    /// What had to be guessed, and how to draw it so that it need not be.
    pub doubt: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum DrawingError {
    #[error("This is over {} KiB, far longer than any drawing, so it was not read.", MOST_BYTES / 1024)]
    TooLong,
    #[error(
        "No drawing was found. Draw a row of the board on each line, with x for a peg and . for an empty hole."
    )]
    NoDrawing,
    #[error("Line {0} breaks the drawing in two. Give one position, with a row on each line.")]
    Broken(usize),
    #[error(
        "Line {0} is not in line with the rows above it. Indent the rows so that their holes line up."
    )]
    Misaligned(usize),
    #[error(
        "Line {line} has \"{mark}\", which is one kind of mark too many. Use one for a peg, one for an empty hole, and one or a space for no hole."
    )]
    StrayMark { line: usize, mark: String },
    #[error("Line {0} has words beside its holes. Take them out, or put <- before them.")]
    WordsBeside(usize),
    #[error(
        "Every hole has the same mark, \"{0}\", and a space is read as no hole. Draw x for a peg and . for an empty hole."
    )]
    OneMark(String),
    #[error("This game ID is for {wanted} places, but it has {found}.")]
    WrongLength { wanted: usize, found: usize },
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

impl DrawnPosition {
    /// With no `lattice`, rows that are staggered or that make a triangle are triangular.
    pub fn read(text: &str, lattice: Option<Lattice>) -> Result<DrawnPosition, DrawingError> {
        if text.len() > MOST_BYTES {
            return Err(DrawingError::TooLong);
        }
        let text = visible(text).replace('\u{fe0f}', "").replace('…', "...");
        let rows = rows::find(&text)?;
        let Layout {
            board,
            marks,
            doubt,
        } = Layout::of(&rows, lattice)?;
        let (roles, own_doubt) = roles::peg_and_empty(&marks, &text)?;
        let marked = board.board().holes.iter().zip(&marks);
        Ok(DrawnPosition {
            board,
            pegs: marked
                .filter(|(_, mark)| **mark == roles[0])
                .map(|(hole, _)| hole)
                .collect(),
            marks: roles.map(str::to_owned),
            doubt: doubt.or(own_doubt),
        })
    }

    #[must_use]
    pub fn swapped(mut self) -> DrawnPosition {
        self.marks.reverse();
        self.pegs = self.board.board().holes - self.pegs;
        self
    }
}

/// In the order of their first use.
fn kinds<'a>(marks: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut kinds = Vec::new();
    for mark in marks {
        // A few are enough to tell that there are too many.
        if kinds.len() < 8 && !kinds.contains(&mark) {
            kinds.push(mark);
        }
    }
    kinds
}
