//! Reads solutions as people and programs write them, and writes them in the site's own notation.
//!
//! A text does not say how it names holes, or which of its numbers only count moves. So it is read
//! every way, and the board decides: the reading that makes the most legal jumps is kept.
//!
//! A scheme is one way to name holes, such as `d4` or `17`. A term is a word as interpreted under a
//! scheme: a hole, a heading (a direction such as "up"), a stray (a malformed hole) or prose. A phrase
//! is a sequence of terms with no prose between them. A gap is the punctuation between two words,
//! and a link is a gap, such as a dash or an arrow, that joins two holes of one move.
//!
//! `drawings` takes out the drawn boards, and `words` cuts up the rest. `counters` finds the move
//! numbers, `terms` names the holes under one `scheme`, `remarks` leaves out the prose, and
//! `follow` plays what is left. `reading` chooses among the results.

mod counters;
mod drawings;
mod error;
mod follow;
mod reading;
mod remarks;
mod scheme;
mod terms;
mod vocabulary;
mod words;

pub use error::{Fault, NotationError, Place};
pub use reading::{Reading, lines_passed_over, other_problem};
pub use vocabulary::is_among;
pub use words::{characters, kinds, lines, query_in, visible};

use lastpeg_puzzle::{Game, Jump, Move, Problem};

/// Longer input is refused before it is looked at.
pub const MOST_BYTES: usize = 64 * 1024;

/// The moves in the site's own notation, such as `d2-d4, g5-g3-e3`.
pub fn write(jumps: &[Jump], separator: &str) -> String {
    let moves: Vec<String> = Move::group(jumps).iter().map(Move::to_string).collect();
    moves.join(separator)
}

/// Reads only what [`write`] writes with commas. It needs far less code than [`read`], so a page
/// can open its own links without fetching the full reader.
pub fn read_own(text: &str) -> Option<Vec<Jump>> {
    let moves: Vec<Move> = text.split(',').map(Move::named).collect::<Option<_>>()?;
    Some(moves.iter().flat_map(Move::jumps).copied().collect())
}

/// Plays the jumps in `text` from the problem's start. [`Reading::of`] also says how it was read.
pub fn read(problem: Problem, text: &str) -> Result<Game, NotationError> {
    Reading::of(problem, text).map(|reading| reading.game)
}

/// The text of a file, decoded as a browser's `FileReader` does.
#[cfg(feature = "decode")]
pub fn decode(bytes: &[u8]) -> Result<String, NotationError> {
    match bytes.len() {
        0..=MOST_BYTES => Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned()),
        _ => Err(NotationError::TooLong),
    }
}
