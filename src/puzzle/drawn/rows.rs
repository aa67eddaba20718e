//! Finds a drawing's rows in a text, without its titles, frames and labels.

use super::{DrawingError, legend};
use crate::puzzle::excerpt;
use crate::puzzle::notation::lines;

/// A peg, an empty hole and no hole.
pub const MOST_KINDS: usize = 3;

#[derive(Clone, Debug)]
pub struct Row<'a> {
    /// Counted from 1.
    pub line: usize,
    /// Each mark, with its column in the text.
    pub cells: Vec<(i32, &'a str)>,
}

impl<'a> Row<'a> {
    pub fn marks(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().map(|cell| cell.1)
    }

    /// A row whose marks stand side by side.
    pub fn of(line: usize, marks: impl Iterator<Item = &'a str>) -> Row<'a> {
        Row {
            line,
            cells: (0..).zip(marks).collect(),
        }
    }
}

pub fn is_frame(c: char) -> bool {
    c.is_whitespace() || ">|[](){},;\"'`“”‘’".contains(c) || ('─'..='╿').contains(&c)
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// What stands between the frames of a line, with the column where each begins.
fn words(line: &str) -> Vec<(i32, &str)> {
    let (mut words, mut column) = (Vec::new(), 0);
    for piece in line.split_inclusive(is_frame) {
        let word = piece.trim_end_matches(is_frame);
        words.extend((!word.is_empty()).then_some((column, word)));
        column += piece.chars().count() as i32;
        if piece.ends_with('\t') {
            column = (column as u32).next_multiple_of(8) as i32;
        }
    }
    words
}

fn without_note(line: &str) -> &str {
    let starts = ["<-", "<=", "←", " //"]
        .into_iter()
        .filter_map(|sign| line.find(sign));
    &line[..starts.min().unwrap_or(line.len())]
}

/// The place of a row's or a column's label in its alphabet.
fn label(word: &str) -> Option<i32> {
    let word = word.strip_suffix([':', '.']).unwrap_or(word);
    match *word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.into()),
        [b'0'..=b'9'] | [b'1', _] => word.parse().ok(),
        _ => None,
    }
}

fn is_run_of_labels<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let labels: Option<Vec<i32>> = words.map(label).collect();
    let steps_by = |labels: &[i32], step| labels.windows(2).all(|pair| pair[1] - pair[0] == step);
    labels.is_some_and(|labels| labels.len() > 2 && (steps_by(&labels, 1) || steps_by(&labels, -1)))
}

fn is_furniture(line: &Row) -> bool {
    let is_rule = |word: &str| word.contains("+-") || word.contains("-+");
    line.marks().any(is_rule)
        || is_run_of_labels(line.marks())
        || is_run_of_labels(line.marks().flat_map(characters))
}

fn is_prose(line: &Row) -> bool {
    let last = line.cells.len() - 1;
    let is_label = |place: usize, word: &str| [0, last].contains(&place) && label(word).is_some();
    let words = line
        .marks()
        .enumerate()
        .filter(|&(place, word)| word != "-1" && !is_label(place, word));
    let kinds = kinds(words.flat_map(|(_, word)| characters(word)));
    kinds.len() > MOST_KINDS || kinds.contains(&":") || kinds.contains(&"=")
}

pub fn find(text: &str) -> Result<Vec<Row<'_>>, DrawingError> {
    if let Some(rows) = text.split(['#', ' ', '\n', '\r']).find_map(game_id) {
        return rows;
    }
    let mut lines: Vec<(usize, &str)> = (1..).zip(lines(text)).collect();
    lines.retain(|(_, line)| !line.trim_start().starts_with("```"));
    let is_one_line = lines
        .iter()
        .filter(|(_, line)| !line.trim().is_empty())
        .count()
        == 1;
    let is_list = text.contains("],") || is_one_line && text.contains('/');
    if is_one_line {
        lines = text.split(['/', ']']).map(|row| (1, row)).collect();
    }
    let lines = lines.into_iter().map(|(line, text)| Row {
        line,
        cells: words(without_note(text)),
    });
    let lines: Vec<Row> = lines.filter(|line| !line.cells.is_empty()).collect();
    let filled: Vec<usize> = lines.iter().map(|line| line.line).collect();
    let (prose, mut rows): (Vec<Row>, Vec<Row>) = lines
        .into_iter()
        .filter(|line| !is_furniture(line))
        .partition(is_prose);
    drop_labels(&mut rows);
    rows.retain(|row| !row.cells.is_empty());
    cut_into_marks(&mut rows);
    fold_stray_capitals(&mut rows);
    check_is_whole(&rows, &prose, &filled)?;
    if is_list
        && rows
            .iter()
            .all(|row| row.cells.len() == rows[0].cells.len())
    {
        rows = rows
            .iter()
            .map(|row| Row::of(row.line, row.marks()))
            .collect();
    }
    Ok(rows)
}

/// `7x7:OOPPP...`, as Simon Tatham's Pegs names a game.
fn game_id(word: &str) -> Option<Result<Vec<Row<'_>>, DrawingError>> {
    let (size, marks) = word.trim_matches(is_frame).split_once(':')?;
    let (columns, rows) = size.split_once('x')?;
    let [columns, rows] = [columns.parse::<u8>().ok()?, rows.parse().ok()?].map(usize::from);
    let marks: Vec<&str> = characters(marks).collect();
    let (wanted, found) = (columns * rows, marks.len());
    (found > 0).then(|| match wanted == found {
        true => Ok(marks
            .chunks(columns)
            .map(|row| Row::of(1, row.iter().copied()))
            .collect()),
        false => Err(DrawingError::WrongLength { wanted, found }),
    })
}

fn drop_labels(rows: &mut [Row]) {
    if is_run_of_labels(rows.iter().map(|row| row.cells[0].1)) {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
    if is_run_of_labels(
        rows.iter()
            .map(|row| row.marks().last().unwrap_or_default()),
    ) {
        rows.iter_mut().for_each(|row| _ = row.cells.pop());
    }
}

/// Each character is a mark, except for the -1 that programs print for no hole.
fn cut_into_marks(rows: &mut [Row]) {
    let is_spaced = rows
        .iter()
        .flat_map(Row::marks)
        .all(|word| word == "-1" || word.chars().count() == 1);
    for row in rows {
        let mut cells = Vec::new();
        for &(column, word) in &row.cells {
            match is_spaced && word == "-1" {
                true => cells.push((column + 1, word)),
                false => cells.extend((column..).zip(characters(word))),
            }
        }
        row.cells = cells;
    }
}

/// A phone begins each line with a capital, and caps lock may spoil a row.
fn fold_stray_capitals(rows: &mut [Row]) {
    let used = kinds(rows.iter().flat_map(Row::marks));
    for capital in used.iter().filter(|_| used.len() > 2) {
        let small = used
            .iter()
            .find(|mark| *mark != capital && **mark == capital.to_lowercase());
        let has_it_inside = |row: &&Row| row.marks().skip(1).any(|mark| mark == *capital);
        if let Some(small) = small.filter(|_| rows.iter().filter(has_it_inside).count() <= 1) {
            let cells = rows.iter_mut().flat_map(|row| &mut row.cells);
            cells
                .filter(|cell| cell.1 == *capital)
                .for_each(|cell| cell.1 = small);
        }
    }
}

/// Whether a line of words begins or ends with what could be a row. A mark that stands only there is
/// not among those `used`, so the usual ones count too.
fn holds_a_row(line: &Row, used: &[&str]) -> bool {
    let is_drawn =
        |word: &&str| characters(word).all(|mark| used.contains(&mark) || ".oxOX".contains(mark));
    let opening: String = line.marks().take_while(is_drawn).collect();
    let closing: String = line
        .cells
        .iter()
        .rev()
        .map(|cell| cell.1)
        .take_while(is_drawn)
        .collect();
    let is_explained = match line.cells[..] {
        [(column, _), (next, _), ..] if opening.chars().count() == 1 => {
            legend::follows_a_mark(&Vec::from_iter(line.marks().skip(1)), next - column <= 3)
        }
        _ => false,
    };
    let is_bullet = ["", "#", "##", "-", "a"].contains(&&*opening);
    !is_bullet && !is_explained || closing.chars().count() > 2
}

/// To pass over a mistyped row, or to join two drawings, would quietly make another board.
fn check_is_whole(rows: &[Row], prose: &[Row], filled: &[usize]) -> Result<(), DrawingError> {
    let (first, last) = rows
        .first()
        .zip(rows.last())
        .ok_or(DrawingError::NoDrawing)?;
    let used = kinds(rows.iter().flat_map(Row::marks));
    for line in prose {
        let marks = || line.marks().flat_map(characters);
        let strays: Vec<&str> = marks().filter(|mark| !used.contains(mark)).collect();
        let is_mistyped = 3 * strays.len() <= marks().count();
        let touches = (first.line - 1..=last.line + 1).contains(&line.line);
        if touches && holds_a_row(line, &used) && (!is_mistyped || strays.len() > 1) {
            return Err(DrawingError::WordsBeside(line.line));
        } else if is_mistyped {
            let stray = strays.first().or(used.last()).copied().unwrap_or_default();
            return Err(DrawingError::StrayMark {
                line: line.line,
                mark: excerpt(stray),
            });
        } else if (first.line..last.line).contains(&line.line) {
            return Err(DrawingError::Broken(line.line));
        }
    }
    let blanks = |pair: &[Row]| {
        pair[1].line.saturating_sub(pair[0].line + 1)
            - count_between(filled, pair[0].line, pair[1].line)
    };
    let usual = rows.windows(2).map(blanks).min();
    match rows.windows(2).find(|pair| Some(blanks(pair)) != usual) {
        Some(pair) => Err(DrawingError::Broken(pair[0].line + 1)),
        None => Ok(()),
    }
}

fn count_between(sorted: &[usize], low: usize, high: usize) -> usize {
    sorted
        .partition_point(|&n| n < high)
        .saturating_sub(sorted.partition_point(|&n| n <= low))
}

/// In the order of their first use.
pub fn kinds<'a>(marks: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut kinds = Vec::new();
    for mark in marks {
        // A few are enough to tell that there are too many.
        if kinds.len() < 8 && !kinds.contains(&mark) {
            kinds.push(mark);
        }
    }
    kinds
}
