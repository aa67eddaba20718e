//! The reasons why a text cannot be read as a drawn position.

use lastpeg_puzzle::ShapeError;
use thiserror::Error;

use crate::notation::MOST_BYTES;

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
        "Line {0} has \"{1}\", which is one kind of mark too many. Use one for a peg, one for an empty hole, and one or a space for no hole."
    )]
    StrayMark(usize, String),
    #[error("The drawing has no \"{0}\" in it.")]
    NoSuchMark(String),
    #[error(
        "The number on line {0} is not the drawing's size. If it counts positions, give just one of them."
    )]
    NotItsSize(usize),
    #[error("The goal at line {0} is not drawn on the start's board, or not with its marks.")]
    OtherGoal(usize),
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
