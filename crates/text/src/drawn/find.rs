//! Finds a drawing's rows in a text, and separates them from the words around them.

use super::DrawingError;
use super::key::explains;
use super::rows::{self, Row, TextLine, is_frame, kinds_in};
use crate::notation::{characters, is_among, kinds, lines};

#[derive(Default)]
pub struct Found<'a> {
    pub start: Vec<Row<'a>>,
    /// The rows of a second drawing, if the text calls it the goal.
    pub goal: Vec<Row<'a>>,
    /// The words that stand round the rows, in the order of their lines.
    pub remarks: Vec<TextLine<'a>>,
    /// A sentence for each capital that was read as a small letter.
    pub note: String,
}

pub fn find(text: &str) -> Result<Found<'_>, DrawingError> {
    let mut lines: Vec<TextLine> = (1..).zip(lines(text)).collect();
    lines.retain(|(_, line)| !line.trim().is_empty());
    if let Some(rows) = text.split(['#', ' ', '\n', '\r']).find_map(game_id) {
        lines.retain(|(_, line)| !line.split(['#', ' ']).any(|word| game_id(word).is_some()));
        return Ok(Found {
            start: rows?,
            remarks: lines,
            ..Found::default()
        });
    }
    lines.retain(|(_, line)| !line.trim_start().starts_with("```"));
    let is_one_line = lines.len() == 1;
    let is_list = text.contains("],") || is_one_line && text.contains('/');
    if is_one_line {
        lines = text.split(['/', ']']).map(|row| (1, row)).collect();
    }
    let names_the_goal = |&place: &usize| {
        let mut words = lines[place].1.split(|c: char| !c.is_alphabetic());
        words.any(|word| is_among("goal target finish final end", word))
    };
    let read_both = |place: usize| {
        let goal = single_drawing(&lines[place..], is_list).ok()?;
        Some((single_drawing(&lines[..place], is_list).ok()?, goal))
    };
    // Each attempt reads the whole text, so only the first few lines that name a goal are tried.
    let headings = (1..lines.len()).filter(names_the_goal);
    let Some((mut found, goal)) = headings.take(8).find_map(read_both) else {
        return single_drawing(&lines, is_list);
    };
    found.goal = goal.start;
    // A bare heading such as `goal =` is dropped. A longer one stays among the remarks, as it may
    // hold a key.
    let is_bare = |heading: &TextLine| heading.1.split_whitespace().count() <= 2;
    let used = usize::from(goal.remarks.first().is_some_and(is_bare));
    found.remarks.extend(&goal.remarks[used..]);
    Ok(found)
}

/// Reads the one drawing that these lines hold. If `is_list`, the text is a list of rows, such as
/// JSON, and the indents of equally long rows are ignored.
fn single_drawing<'a>(lines: &[TextLine<'a>], is_list: bool) -> Result<Found<'a>, DrawingError> {
    let (mut found, mut prose) = (Found::default(), Vec::new());
    let rows = &mut found.start;
    for &(line, text) in lines {
        let [name, body, note] = name_body_and_note(text);
        let cells = rows::words(body, name.chars().count() as i32);
        let (row, mut remarks) = (Row { line, cells }, vec![name, note]);
        if !row.cells.is_empty() && !rows::is_rule_or_labels(&row) {
            if rows::is_prose(&row) {
                prose.push(row);
                remarks = vec![text];
            } else {
                rows.push(row);
            }
        }
        remarks.retain(|words| !words.is_empty());
        found.remarks.extend(std::iter::repeat(line).zip(remarks));
    }
    let size = take_size(rows);
    rows::drop_labels(rows);
    rows.retain(|row| !row.cells.is_empty());
    rows::cut_into_marks(rows);
    found.note = rows::fold_capitals(rows);
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let gives = |size: &Row, length: usize| {
        let mut numbers = size.marks().flat_map(|word| word.split('x'));
        numbers.any(|number| number.parse() == Ok(length))
    };
    if let Some(size) = size.filter(|size| !gives(size, rows.len()) || !gives(size, width)) {
        return Err(DrawingError::NotItsSize(size.line));
    }
    check_is_whole(rows, &prose, lines)?;
    if is_list && rows.iter().all(|row| row.cells.len() == width) {
        rows.iter_mut()
            .for_each(|row| *row = Row::of(row.line, row.marks()));
    }
    Ok(found)
}

/// Removes and returns the first row if it gives the drawing's size, as `7 7` and `7x7` do.
///
/// Above rows of digits, a line of numbers may itself be a row. It is then taken as the size only
/// if it has a digit that cannot be a mark, or is clearly shorter than the equally long rows below
/// it.
fn take_size<'a>(rows: &mut Vec<Row<'a>>) -> Option<Row<'a>> {
    let (first, rest) = rows.split_first()?;
    let used = kinds(rest.iter().flat_map(Row::marks).flat_map(characters));
    let is_number = |word: &str| word.split('x').all(|part| part.parse::<u8>().is_ok());
    let is_no_mark =
        |digit| !used.contains(&digit) && digit > "2" || !used.iter().copied().any(is_number);
    let length = |row: &Row| row.marks().map(str::len).sum::<usize>();
    let is_over_a_rectangle = rest.len() > 2
        && rest.iter().all(|row| length(row) == length(&rest[0]))
        && (first.cells[0].column == 0 && length(first) + 1 < length(&rest[0]));
    let is_size = is_over_a_rectangle || first.marks().flat_map(characters).any(is_no_mark);
    (is_size && used.len() > 1 && first.marks().all(is_number)).then(|| rows.remove(0))
}

/// Reads a game ID of Simon Tatham's Pegs, such as `7x7:OOPPP...`. Returns `None` if the word is not one.
fn game_id(word: &str) -> Option<Result<Vec<Row<'_>>, DrawingError>> {
    let (size, marks) = word.trim_matches(is_frame).split_once(':')?;
    let (columns, rows) = size.split_once('x')?;
    let [columns, rows] = [columns.parse::<u8>().ok()?, rows.parse().ok()?].map(usize::from);
    let marks: Vec<&str> = characters(marks).collect();
    let (wanted, found) = (columns * rows, marks.len());
    let row = |marks: &[_]| Row::of(1, marks.iter().copied());
    (found > 0).then(|| match wanted == found {
        true => Ok(marks.chunks(columns).map(row).collect()),
        false => Err(DrawingError::WrongLength { wanted, found }),
    })
}

/// Cuts `grid = [1, 0] // top` into its name, its body and its note.
fn name_body_and_note(line: &str) -> [&str; 3] {
    let signs = ["<-", "<=", "←", "//", "], #", "]  #", "],  #"].into_iter();
    let note = signs.filter_map(|sign| line.find(sign)).min();
    let (line, note) = line.split_at(note.unwrap_or(line.len()));
    let list = line
        .find(['[', '{'])
        .filter(|&at| line[..at].trim_end().ends_with([':', '=']));
    let (name, body) = line.split_at(list.unwrap_or(0));
    [name, body, note]
}

/// Whether a line of prose begins or ends with what could be a row, and is not a key such as `x =
/// peg`. `used` has only the marks of the other rows, so the common marks `.oxOX` count too.
fn holds_a_row(line: &Row, used: &[&str], first: &Row) -> bool {
    let is_drawn =
        |word: &&str| characters(word).all(|mark| used.contains(&mark) || ".oxOX".contains(mark));
    let opening: String = line.marks().take_while(is_drawn).collect();
    let closing = line.marks().rev().take_while(is_drawn);
    let closing = closing.flat_map(characters).count();
    let is_key = opening.chars().count() == 1
        && line.gaps().next().is_some_and(|gap| gap <= 3)
        && line.marks().nth(1).is_some_and(explains);
    let is_bullet = ["", "#", "##", "-", "a"].contains(&&*opening);
    let is_apex = line.line < first.line && closing > 0 && closing + 1 == first.cells.len();
    !is_bullet && !is_key || closing > 2 || is_apex
}

/// Checks that no prose line is really a row, and that the rows form one drawing. Skipping a
/// mistyped row, or joining two drawings, would silently give another board.
fn check_is_whole(rows: &[Row], prose: &[Row], filled: &[TextLine]) -> Result<(), DrawingError> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(DrawingError::NoDrawing);
    };
    let used = kinds_in(rows);
    for line in prose {
        let marks = || line.marks().flat_map(characters);
        let strays: Vec<&str> = marks().filter(|mark| !used.contains(mark)).collect();
        let is_mistyped = 3 * strays.len() <= marks().count();
        let touches = (first.line - 1..=last.line + 1).contains(&line.line);
        if touches && holds_a_row(line, &used, first) && (!is_mistyped || strays.len() > 1) {
            return Err(DrawingError::WordsBeside(line.line));
        } else if is_mistyped {
            let stray = strays.first().or(used.last()).copied().unwrap_or_default();
            return Err(DrawingError::StrayMark(line.line, stray.into()));
        } else if (first.line..last.line).contains(&line.line) {
            return Err(DrawingError::Broken(line.line));
        }
    }
    let place = |row: &Row| filled.partition_point(|&(line, _)| line < row.line);
    let blanks = |pair: &[Row]| {
        (pair[1].line - pair[0].line).saturating_sub(place(&pair[1]) - place(&pair[0]))
    };
    let usual = rows.windows(2).map(blanks).min();
    match rows.windows(2).find(|pair| Some(blanks(pair)) != usual) {
        Some(pair) => Err(DrawingError::Broken(pair[0].line + 1)),
        None => Ok(()),
    }
}
