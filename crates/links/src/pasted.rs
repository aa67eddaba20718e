//! Reads a problem or a game from pasted text that this program wrote: a link, or the command's output.

use lastpeg_puzzle::{BoardId, Problem};
use lastpeg_text::DrawnPosition;
use lastpeg_text::notation::{self, NotationError, Reading};
use serde_json::Value;

use super::{Key, Query, problem_text};

/// Returns the query of the first link in the text that names a problem or its moves.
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

/// Converts the command's JSON output to the equivalent query. In the output of `replay`, `pegs` lists the
/// pegs left at the end, so that query names no problem.
fn link_in_json(text: &str) -> Option<Query> {
    let fields: Value = serde_json::from_str(text).ok()?;
    let value = |name: &str| match &fields[name] {
        Value::Array(items) => Some(
            items
                .iter()
                .map(Value::as_str)
                .collect::<Option<Vec<_>>>()?
                .join(","),
        ),
        other => other.as_str().map(str::to_owned),
    };
    let keys: &[Key] = match ["pegs", "shape", "board"].map(|name| value(name).is_some()) {
        [true, true, _] => &[Key::Shape, Key::Lattice, Key::Pegs, Key::Finish],
        [true, _, true] => &[Key::Board, Key::Pegs, Key::Finish],
        // Only the JSON of `replay` has this field.
        _ if fields.get("passed_over").is_some() => &[],
        _ => return None,
    };
    let link = keys.iter().fold(Query::default(), |link, &key| {
        link.with_any(key, value(key.name()))
    });
    Some(
        link.with_any(
            Key::Moves,
            ["best_found", "line", "solution"]
                .into_iter()
                .find_map(value),
        ),
    )
}

fn problem_in(link: &Query) -> Result<Problem, NotationError> {
    let text = problem_text(|key| link.get(key));
    text.parse(BoardId::English).map_err(NotationError::BadLink)
}

/// Returns the problem in the command's JSON output, or `None` if the text is not JSON that names one.
pub fn problem_in_json(text: &str) -> Option<Result<Problem, NotationError>> {
    let link = link_in_json(text).filter(|link| link.has_any(&Key::PROBLEM))?;
    Some(problem_in(&link))
}

/// Returns the problem that the text names, whether in the command's JSON, in a link or in a titled
/// drawing.
pub fn problem(text: &str) -> Result<Option<Problem>, NotationError> {
    // A drawing counts only if the text also has its problem's title, because `replay` and `review` draw
    // positions from later in the game.
    let titled = || {
        let drawn = DrawnPosition::read(text, None).ok()?;
        let problem = Problem::new(drawn.board, drawn.pegs, drawn.finish).ok()?;
        text.contains(&problem.to_string()).then_some(Ok(problem))
    };
    let linked = || first_link(text).as_ref().map(problem_in);
    problem_in_json(text)
        .or_else(linked)
        .or_else(titled)
        .transpose()
}

/// Reads the jumps that the text writes out or, if it has none, the jumps in its link.
pub fn reading(problem: Problem, text: &str) -> Result<Reading, NotationError> {
    if let Some(moves) = link_in_json(text)
        .as_ref()
        .and_then(|link| link.get(Key::Moves))
    {
        return Reading::of(problem, moves);
    }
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
