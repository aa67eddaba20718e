//! Cuts a text into lines, and those into words and the gaps between them.

use std::ops::Range;

use super::vocabulary::{self, COUNTED, is_among};

/// What stands between a word and the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap<'a> {
    /// A dash, an arrow or the like: the same peg goes from one hole to the next.
    Link(&'a str),
    Plain(&'a str),
    NewLine,
}

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    /// The word's index among all the words of the text.
    pub place: usize,
    pub gap: Gap<'a>,
    /// The punctuation after the word on its line.
    pub tail: &'a str,
    /// The word's line, counted from 1.
    pub line: usize,
    /// Whether this is a number or a noun that is plainly no part of a move, as in "9 pegs" or a date.
    pub is_incidental: bool,
}

impl<'a> Gap<'a> {
    fn of(text: &'a str) -> Gap<'a> {
        let is_link = |c: char| matches!(c, '-' | '>' | '*' | '~' | '=' | '×' | '»' | '−' | '‐'..='―' | '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿');
        if text.contains(is_link) && !text.contains([',', ';']) {
            Gap::Link(text)
        } else {
            Gap::Plain(text.trim())
        }
    }

    pub fn is_link(self) -> bool {
        matches!(self, Gap::Link(_))
    }

    pub fn points_back(self) -> bool {
        matches!(self, Gap::Link(text) if text.contains(['<', '←', '⟵']) && !text.contains('>'))
    }

    /// Whether this is a one-character link with no space around it, which cannot be a sentence's dash.
    pub fn is_tight(self) -> bool {
        matches!(self, Gap::Link(text) if text.chars().count() == 1 && text != "=")
    }
}

impl Word<'_> {
    pub fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn is_plain_number(&self) -> bool {
        self.is_number() && !self.is_incidental
    }

    /// Whether the word introduces a value, as in `x1=3` or `"row": 2`.
    pub fn is_key(&self) -> bool {
        self.tail.contains([':', '='])
    }
}

/// The text as it looks, without a terminal's colour codes or characters that take no room.
pub fn visible(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let part = part.trim_start_matches(|c| matches!(c, '0'..='9' | ';'));
        plain += part.strip_prefix('m').unwrap_or(part);
    }
    plain.replace(['\0', '\u{ad}', '\u{200b}', '\u{2060}', '\u{feff}'], "")
}

/// Splits a text into lines, accepting LF, CRLF, CR and Unicode's line separators.
pub fn lines(text: &str) -> Vec<&str> {
    let lines = text.split('\n').map(|line| line.trim_end_matches('\r'));
    lines
        .flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']))
        .collect()
}

pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Returns the distinct items, in order of first appearance. It keeps at most eight, which is
/// already too many for any drawing.
pub fn kinds<T: PartialEq>(marks: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kinds = Vec::new();
    for mark in marks {
        if kinds.len() < 8 && !kinds.contains(&mark) {
            kinds.push(mark);
        }
    }
    kinds
}

/// Returns the words of all the lines, leaving out URLs and comments.
pub fn words<'a>(lines: &[&'a str]) -> Vec<Word<'a>> {
    // Sideways arrows join two holes, except in a text that points in other directions too.
    let points_elsewhere = |line: &&str| line.contains(['↑', '↓', '↖', '↗', '↙', '↘']);
    let arrows_point = lines.iter().any(points_elsewhere);
    let mut all: Vec<Word> = Vec::new();
    for (number, line) in (1..).zip(lines) {
        let first = all.len();
        for part in without_comments(line) {
            cut(part, number, arrows_point, &mut all);
        }
        // A long move may be wrapped after one of its dashes, and a long list after a comma.
        let previous = all[..first].last().filter(|word| word.line + 1 == number);
        let gap = match previous.map(|word| word.tail.trim()) {
            Some("-" | "–" | "→" | "->") => Gap::Link(""),
            Some(",") => Gap::Plain(","),
            _ => Gap::NewLine,
        };
        if let Some(word) = all.get_mut(first) {
            word.gap = gap;
        }
        mark_incidental(&mut all[first..]);
    }
    all
}

/// Returns the parts of a line that remain without its URLs, and without any comment or bracketed
/// remark after a move.
fn without_comments(line: &str) -> Vec<&str> {
    let (mut parts, mut start, mut numbers, mut before) = (Vec::new(), 0, 0, ' ');
    for (at, c) in line.char_indices() {
        if at < start {
            continue;
        }
        let rest = &line[at..];
        let follows_a_move = numbers >= 2 && !before.is_ascii_alphabetic();
        let address = || {
            let word = rest.split(char::is_whitespace).next()?;
            (word.contains("://") || query_in(word).is_some()).then_some(word.len())
        };
        let is_comment = rest.starts_with("# ") || rest.starts_with("//");
        let left_out = match c {
            _ if follows_a_move && is_comment => Some(rest.len()),
            '(' | '[' if follows_a_move => remark_length(rest),
            _ if before.is_whitespace() => address(),
            _ => None,
        };
        if let Some(length) = left_out {
            parts.push(&line[start..at]);
            start = at + length;
        }
        numbers += usize::from(c.is_ascii_digit() && !before.is_ascii_digit());
        before = c;
    }
    parts.push(&line[start..]);
    parts
}

/// Returns the length in bytes of the bracketed text that `text` opens with, if it holds prose.
fn remark_length(text: &str) -> Option<usize> {
    let end = 1 + text[1..].find(['(', ')', '[', ']', '{'])?;
    let is_prose = |word: &str| word.len() > 1 && !has_digit(word) && !vocabulary::is_known(word);
    let has_prose = text[1..end].split(|c| !is_spelling(c)).any(is_prose);
    (has_prose && text[end..].starts_with([')', ']'])).then_some(end + 1)
}

fn cut<'a>(mut rest: &'a str, line: usize, arrows_point: bool, words: &mut Vec<Word<'a>>) {
    let is_arrow = |c: char| arrows_point && matches!(c, '←'..='↓' | '↖'..='↙');
    let start_of_word = |text: &str| text.find(|c| is_spelling(c) || is_arrow(c));
    while let Some(start) = start_of_word(rest) {
        let (gap, word) = rest.split_at(start);
        let has_sign = gap
            .strip_suffix('-')
            .is_some_and(|before| before.trim_end().ends_with([',', '(', '[']));
        let length = match word.starts_with(is_arrow) {
            true => '↑'.len_utf8(),
            false => word.find(|c| !is_spelling(c)).unwrap_or(word.len()),
        };
        let text = &rest[start - usize::from(has_sign)..start + length];
        rest = &word[length..];
        words.push(Word {
            text,
            place: words.len(),
            gap: Gap::of(gap),
            tail: &rest[..start_of_word(rest).unwrap_or(rest.len())],
            line,
            is_incidental: false,
        });
    }
}

fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

/// Whether a character can be part of a word. It approximates `char::is_alphanumeric` well enough
/// to tell a title from punctuation, without shipping Unicode's tables to the browser.
fn is_spelling(c: char) -> bool {
    let is_foreign = matches!(c, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' | '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ');
    c.is_ascii_alphanumeric() || is_foreign && c != '×'
}

/// Returns the indices of the words in a log line's time stamp, such as `12:03:59`, which may
/// follow a date.
fn time_of_day(line: &[Word]) -> Option<Range<usize>> {
    let start = line.iter().position(Word::is_plain_number)?;
    let [hours, minutes, seconds, next, ..] = &line[start..] else {
        return None;
    };
    let is_time = [hours.tail, minutes.tail] == [":"; 2] && seconds.tail != ":";
    let has_two_digits = |part: &Word| part.is_number() && part.text.len() == 2;
    let has_fraction = matches!(seconds.tail, "." | ",") && next.text.len() == 3;
    (is_time && has_two_digits(minutes) && has_two_digits(seconds))
        .then_some(start..start + 3 + usize::from(has_fraction))
}

fn mark_incidental(line: &mut [Word]) {
    let set_aside =
        |words: &mut [Word]| words.iter_mut().for_each(|word| word.is_incidental = true);
    // Numbers joined without spaces are a date or a large figure, if one is too long to be a mistyped hole.
    let is_one_figure = |a: &Word, b: &Word| {
        a.is_number() && b.is_number() && matches!(a.tail, "-" | "/" | "." | ":")
    };
    let is_long = |word: &Word| word.is_number() && word.text.len() > 3;
    line.chunk_by_mut(is_one_figure)
        .filter(|figure| figure.iter().any(is_long))
        .for_each(set_aside);
    if let Some(time) = time_of_day(line) {
        set_aside(&mut line[time]);
    }
    for place in 1..line.len() {
        let (number, noun) = (line[place - 1], line[place]);
        // In "4 jumps over 2", "jumps" is a verb and 4 is a hole, not a count.
        let leads_to_a_hole = line.get(place + 1).is_some_and(|next| {
            let is_role = vocabulary::label(next.text).0.is_some();
            noun.tail == " " && (next.is_number() || is_role)
        });
        let is_unit = is_among(COUNTED, noun.text) && number.tail == " " && !leads_to_a_hole;
        let is_long_word = noun.text.len() > 2 && !has_digit(noun.text);
        let is_compound =
            number.tail == "-" && is_long_word && vocabulary::headings(noun.text).is_none();
        if number.is_number() && !number.gap.is_tight() && (is_unit || is_compound) {
            set_aside(&mut line[place - 1..=place]);
        }
    }
}

/// The query, if the word is an address with one, or is a bare query that begins by naming a board.
pub fn query_in(word: &str) -> Option<&str> {
    if let Some((_, query)) = word.split_once('?') {
        return query.contains('=').then_some(query);
    }
    let (key, value) = word.split_once('&')?.0.split_once('=')?;
    (key == "shape" || value.parse::<lastpeg_puzzle::BoardId>().is_ok()).then_some(word)
}
