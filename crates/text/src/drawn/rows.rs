//! Cuts lines into rows of marks, without their frames (borders and punctuation) and labels.

use crate::notation::{characters, kinds};

/// The most kinds of mark in a drawing: a peg, an empty hole and no hole.
pub const MOST_KINDS: usize = 3;

/// A line's number, from 1, and some or all of its text.
pub type TextLine<'a> = (usize, &'a str);

#[derive(Clone, Debug)]
pub struct Row<'a> {
    /// The row's line in the text, counted from 1.
    pub line: usize,
    pub cells: Vec<TextCell<'a>>,
}

/// One mark or, until a line is known to be a row, one word.
#[derive(Clone, Copy, Debug)]
pub struct TextCell<'a> {
    pub column: i32,
    pub mark: &'a str,
    /// Whether the mark stands alone in round brackets, as a hole of the goal does.
    pub is_ringed: bool,
}

impl<'a> Row<'a> {
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.cells.iter().map(|cell| cell.mark)
    }

    /// The distances between neighbouring marks.
    pub fn gaps(&self) -> impl Iterator<Item = i32> {
        self.cells
            .windows(2)
            .map(|pair| pair[1].column - pair[0].column)
    }

    /// A row whose marks stand side by side.
    pub fn of(line: usize, marks: impl Iterator<Item = &'a str>) -> Row<'a> {
        let cell = |(column, mark)| TextCell {
            column,
            mark,
            is_ringed: false,
        };
        let cells = (0..).zip(marks).map(cell).collect();
        Row { line, cells }
    }
}

pub fn is_frame(c: char) -> bool {
    c.is_whitespace() || ">|[](){},;\"'`“”‘’".contains(c) || ('─'..='╿').contains(&c)
}

/// Splits a line into words at its frame characters. `column` is the column at which the line begins.
pub fn words(line: &str, mut column: i32) -> Vec<TextCell<'_>> {
    let (mut words, mut previous) = (Vec::new(), "");
    for piece in line.split_inclusive(is_frame) {
        let mark = piece.trim_end_matches(is_frame);
        let is_ringed =
            previous.ends_with('(') && piece.ends_with(')') && mark.chars().count() == 1;
        words.extend((!mark.is_empty()).then_some(TextCell {
            column,
            mark,
            is_ringed,
        }));
        column += piece.chars().count() as i32;
        if piece.ends_with('\t') {
            column = (column as u32).next_multiple_of(8) as i32;
        }
        previous = piece;
    }
    words
}

/// Returns the ordinal value of a word that could label a row or a column: a number, or a letter's
/// ASCII code.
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

pub fn is_rule_or_labels(line: &Row) -> bool {
    let is_rule = |word: &str| word.contains("+-") || word.contains("-+");
    line.marks().any(is_rule)
        || is_run_of_labels(line.marks())
        || is_run_of_labels(line.marks().flat_map(characters))
}

pub fn is_prose(line: &Row) -> bool {
    let last = line.cells.len() - 1;
    let is_label = |place: usize, word: &str| [0, last].contains(&place) && label(word).is_some();
    let words = line
        .marks()
        .enumerate()
        .filter(|&(place, word)| word != "-1" && !is_label(place, word));
    let kinds = kinds(words.flat_map(|(_, word)| characters(word)));
    kinds.len() > MOST_KINDS || kinds.contains(&":") || kinds.contains(&"=")
}

pub fn drop_labels(rows: &mut [Row]) {
    if is_run_of_labels(rows.iter().map(|row| row.cells[0].mark)) {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
    if is_run_of_labels(rows.iter().map(|row| row.marks().last().unwrap_or(""))) {
        rows.iter_mut().for_each(|row| _ = row.cells.pop());
    }
}

/// Splits each row's words into marks. Each character is a mark, except for the -1 that programs
/// print for no hole.
pub fn cut_into_marks(rows: &mut [Row]) {
    let is_one_mark = |word: &str| word == "-1" || word.chars().count() == 1;
    let is_spaced = rows.iter().flat_map(Row::marks).all(is_one_mark);
    for row in rows {
        let mut brackets = 0;
        for mut word in std::mem::take(&mut row.cells) {
            if is_spaced {
                word.column += i32::from(word.mark == "-1");
                row.cells.push(word);
                continue;
            }
            // Where marks stand side by side, a hole's brackets push the later ones to the right.
            word.column -= brackets + i32::from(word.is_ringed);
            brackets += 2 * i32::from(word.is_ringed);
            for mark in characters(word.mark) {
                row.cells.push(TextCell { mark, ..word });
                word.column += 1;
            }
        }
    }
}

/// Turns capitals that look accidental into small letters, and returns a note of what was changed.
///
/// A phone begins each line with a capital, and caps lock may spoil a row. Any other capital may
/// mean something, such as the goal, and stays a mark of its own.
pub fn fold_capitals(rows: &mut [Row]) -> String {
    let (used, mut note) = (kinds_in(rows), String::new());
    let is_small = |mark: &str| mark.starts_with(char::is_lowercase);
    for &capital in used.iter().filter(|_| used.len() > 2) {
        let is_its_small = |mark: &&&str| **mark != capital && **mark == capital.to_lowercase();
        let has_it_inside = |row: &&Row| count(row.marks().skip(1), capital) > 0;
        let is_a_slip = match rows.iter().filter(has_it_inside).collect::<Vec<_>>()[..] {
            [] => true,
            [row] => !row.marks().any(is_small),
            _ => false,
        };
        if let Some(small) = used.iter().find(is_its_small).filter(|_| is_a_slip) {
            let cells = rows.iter_mut().flat_map(|row| &mut row.cells);
            for cell in cells.filter(|cell| cell.mark == capital) {
                cell.mark = small;
            }
            note += &format!(" \"{capital}\" was read as \"{small}\".");
        }
    }
    note
}

pub fn kinds_in<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
    kinds(rows.iter().flat_map(Row::marks))
}

pub fn count<'a>(marks: impl Iterator<Item = &'a str>, kind: &str) -> usize {
    marks.filter(|&mark| mark == kind).count()
}
