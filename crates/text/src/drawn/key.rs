//! Reads a drawing's key: the words that say what its marks mean, as in `o = peg, x = empty`.

use lastpeg_puzzle::excerpt;

use super::DrawingError;
use super::rows::{TextLine, is_frame};
use crate::notation::is_among;

const PEG: &str = "peg marble ball pin tee stone piece full filled occupied";
const EMPTY: &str = "empty vacant vacancy free open unoccupied";
const HOLE: &str = "hole space gap";
const NO_HOLE: &str = "blocked wall invalid illegal outside off unused border padding part";
const VERBS: &str = "is are means denotes marks stands represents shows";
const NAMES: [(&str, &str); 6] = [
    (".", "dot dots"),
    ("*", "star stars"),
    ("x", "cross crosses"),
    ("o", "circle circles"),
    ("0", "zero zeros"),
    ("-", "dash dashes"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum MarkRole {
    Peg,
    Empty,
    NoHole,
}

#[derive(Default)]
pub struct Key<'a> {
    /// Each mark that the key mentions, with its role if the words were understood.
    pub statements: Vec<(&'a str, Option<MarkRole>)>,
    /// Whether the statements come from the user's options, and not from the text.
    pub is_given: bool,
    /// The numbers, from 1, of the lines whose words are not part of the key.
    pub other_lines: Vec<usize>,
}

impl<'a> Key<'a> {
    pub fn read(
        marks: &[&'a str],
        remarks: &[TextLine],
        given: [Option<&'a str>; 2],
    ) -> Result<Key<'a>, DrawingError> {
        let mut key = Key::default();
        for (mark, role) in given.into_iter().zip([MarkRole::Peg, MarkRole::Empty]) {
            if let Some(mark) = mark.filter(|mark| !marks.contains(mark)) {
                return Err(DrawingError::NoSuchMark(excerpt(mark)));
            }
            key.statements.extend(mark.map(|mark| (mark, Some(role))));
        }
        key.is_given = !key.statements.is_empty();
        for &(line, words) in remarks {
            match statements(words, marks) {
                said if said.is_empty() || key.is_given => key.other_lines.push(line),
                said => key.statements.extend(said),
            }
        }
        key.other_lines.dedup();
        Ok(key)
    }

    pub fn mark(&self, role: MarkRole) -> Option<&'a str> {
        let statement = self.statements.iter().find(|each| each.1 == Some(role));
        statement.map(|each| each.0)
    }
}

/// The role that some words give, such as "is an empty hole" or "no peg".
fn role(words: &[&str]) -> Option<MarkRole> {
    let is_in = |list, word: &str| is_among(list, word.trim_end_matches(['s', 'S']));
    let has = |list| words.iter().any(|word| is_in(list, word));
    let roles = [
        (NO_HOLE, [MarkRole::NoHole; 2]),
        (EMPTY, [MarkRole::Empty, MarkRole::Peg]),
        (PEG, [MarkRole::Peg, MarkRole::Empty]),
        (HOLE, [MarkRole::Empty, MarkRole::NoHole]),
    ];
    let (_, plain_or_denied) = roles.into_iter().find(|(list, _)| has(list))?;
    Some(plain_or_denied[usize::from(has("no not non without"))])
}

/// Whether the word may follow the mark in a key.
pub fn explains(word: &str) -> bool {
    let is_sign = word.starts_with(['=', ':', '-', '–']);
    is_sign || is_among(VERBS, word) || is_among("for", word) || role(&[word]).is_some()
}

/// The mark that a word names, as `x`, `Xs` and `crosses` all do.
fn mark_named<'a>(word: &str, marks: &[&'a str]) -> Option<&'a str> {
    let named = NAMES.iter().find(|(_, names)| is_among(names, word));
    let word = named.map_or(word.strip_suffix('s').unwrap_or(word), |name| name.0);
    let same = marks.iter().find(|mark| **mark == word);
    let alike = marks.iter().find(|mark| mark.eq_ignore_ascii_case(word));
    same.or(alike).copied()
}

/// Returns what a line says about each mark. A mark takes its role from the words next to it, as
/// far as another mark or the end of the clause.
fn statements<'a>(line: &str, marks: &[&'a str]) -> Vec<(&'a str, Option<MarkRole>)> {
    const REACH: usize = 8;
    let in_quotes = |mark: &str| ["\"", "'", "`"].map(|quote| [quote, mark, quote].concat());
    let is_quoted = |mark: &&&str| in_quotes(mark).iter().any(|each| line.contains(each));
    let quoted = Vec::from_iter(marks.iter().filter(is_quoted));
    let line = line.replace('=', " = ").replace(':', " : ");
    let (line, mut words) = (line.replace([',', ';'], " and "), Vec::new());
    for word in line.split(is_frame).filter(|word| !word.is_empty()) {
        match word.strip_suffix('.') {
            Some(bare) if !bare.is_empty() => words.extend([bare, "and"]),
            _ => words.push(word),
        }
    }
    let is_everyday = |word: &str| ["a", "A", "-", "#"].contains(&word);
    let is_end =
        |word: &&str| *word == "and" || mark_named(word, marks).is_some() && !is_everyday(word);
    let is_link = |word: &&str| *word == "=" || is_among(VERBS, word);
    let (mut sure, mut counts) = (Vec::new(), Vec::new());
    for (place, &word) in words.iter().enumerate() {
        let Some(mark) = mark_named(word, marks) else {
            continue;
        };
        let (start, end) = (place.saturating_sub(REACH), words.len().min(place + REACH));
        let before = words[start..place].rsplit(is_end).next().unwrap_or(&[]);
        let after = words[place + 1..end].split(is_end).next().unwrap_or(&[]);
        let [previous, next] = [before.last(), after.first()].map(|word| word.unwrap_or(&""));
        let leads = is_link(next) || *next == ":";
        let follows = is_link(previous) && word != "a";
        let role = match !leads && (follows || *previous == ":" || after.is_empty()) {
            true => role(before).or(role(after)),
            false => role(after),
        };
        let is_count = word.parse::<u32>().is_ok() || next.parse::<u32>().is_ok();
        let is_plain = role.is_some() && !is_everyday(word);
        if leads || follows || quoted.contains(&&mark) || is_plain && !is_count {
            sure.push((mark, role));
        } else if is_plain {
            counts.push((mark, role));
        }
    }
    // "1 empty hole" is only a count, but "0 peg, 1 hole" explains two marks and so is a key.
    let is_a_key = counts.iter().any(|each| each.0 != counts[0].0);
    sure.extend(counts.into_iter().filter(|_| is_a_key));
    sure
}
