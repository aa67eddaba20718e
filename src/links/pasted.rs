//! A link to a problem or a game, pasted alone or within a text.

use super::{Key, Query, problem_text};
use crate::puzzle::notation::{self, NotationError, Reading};
use crate::puzzle::{BoardId, Problem};

/// The first link in the text that names a problem or its moves.
fn first_link(text: &str) -> Option<Query> {
    let ends_link = |c: char| c.is_whitespace() || matches!(c, ')' | '>' | '"' | ']' | '#');
    let read =
        |query: &str| Query::parse(&query.trim_end_matches(['.', ',']).replace("&amp;", "&"));
    let mut links = text
        .split(ends_link)
        .filter_map(notation::query_in)
        .map(read);
    links.find(|link| link.has_any(&Key::PROBLEM) || link.has_any(&[Key::Moves]))
}

/// The problem in the first link of the text that names one, as a copied game does.
pub fn problem(text: &str) -> Result<Option<Problem>, NotationError> {
    let read = |link: Query| problem_text(|key| link.get(key)).parse(BoardId::English);
    first_link(text)
        .map(read)
        .transpose()
        .map_err(NotationError::BadLink)
}

/// The jumps that the text writes out or, if it has none, those in its link.
pub fn reading(problem: Problem, text: &str) -> Result<Reading, NotationError> {
    let written = Reading::of(problem, text);
    let link = matches!(written, Err(NotationError::NoJumps))
        .then(|| first_link(&notation::visible(text)));
    let link = link.flatten();
    let Some(moves) = link.as_ref().and_then(|link| link.get(Key::Moves)) else {
        return written;
    };
    let mut reading = Reading::of(problem, moves).map_err(NotationError::in_a_link)?;
    reading.notation = "the moves in the link";
    Ok(reading)
}
