//! One position, as people and programs draw it in text. The drawing gives the board too.
//!
//! `rows` finds the marks among titles and labels, `layout` makes holes of them, and `roles` says
//! which mark is a peg, by custom or by a `legend`. Where a drawing could mean two things, it is read the likelier way, with a doubt.

mod error;
mod layout;
mod legend;
mod roles;
mod rows;

pub use error::DrawingError;

use super::notation::{MOST_BYTES, visible};
use super::{BoardId, Lattice, Pegs};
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
