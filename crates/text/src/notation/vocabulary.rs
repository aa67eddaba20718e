//! The words that mean something in a move. Any other is prose.

/// The part that a hole plays in a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    From,
    Over,
    To,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

/// A direction on the board as it is drawn: so many holes right, and so many down.
pub type Heading = (i32, i32);

const ROLES: [(Role, &str); 3] = [
    (Role::From, "from src source start origin"),
    (
        Role::Over,
        "over via mid middle jumped capture captures captured capturing take takes taken taking remove removes removed removing",
    ),
    (
        Role::To,
        "to into onto x dst dest destination end target land lands landing",
    ),
];
const AXES: [(Axis, &str); 2] = [(Axis::Row, "row r y"), (Axis::Column, "column col c x")];
const FILLERS: &str =
    "then and move moves jump jumps step peg hole pos position direction dir at in on the";
/// Nouns that show a number before them to be a count, as in "9 pegs".
pub const COUNTED: &str = "move moves jump jumps step steps peg pegs hole holes";
const HEADINGS: [(Heading, &str); 4] = [
    ((0, -1), "up north"),
    ((0, 1), "down south"),
    ((-1, 0), "left west"),
    ((1, 0), "right east"),
];
/// For each of `HEADINGS` in turn, the arrows that point that way, wholly or in part.
const ARROWS: [&str; 4] = ["↑ ↖ ↗", "↓ ↙ ↘", "← ↖ ↙", "→ ↗ ↘"];

/// Whether a space-separated list contains the word, ignoring ASCII case.
pub fn is_among(list: &str, word: &str) -> bool {
    let is_a_word = word.starts_with(|c: char| c.is_ascii_alphabetic());
    is_a_word && list.split(' ').any(|each| each.eq_ignore_ascii_case(word))
}

fn look_up<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    let found = table.iter().find(|(_, list)| is_among(list, word));
    found.map(|&(meaning, _)| meaning)
}

/// Returns the role and the axis that a word gives to the hole or number after it. `fromRow` gives both.
pub fn label(word: &str) -> (Option<Role>, Option<Axis>) {
    let both = |cut: usize| {
        let (first, second) = word.split_at_checked(cut)?;
        let is_camel_case = second.starts_with(|c: char| c.is_ascii_uppercase());
        look_up(&AXES, second)
            .filter(|_| is_camel_case)
            .and_then(|axis| Some((Some(look_up(&ROLES, first)?), Some(axis))))
    };
    let whole = || (look_up(&ROLES, word), look_up(&AXES, word));
    (2..word.len().min(12)).find_map(both).unwrap_or_else(whole)
}

pub fn is_known(word: &str) -> bool {
    is_among(FILLERS, word) || label(word) != (None, None) || headings(word).is_some()
}

/// Reads a direction such as `up`, `N`, `↓`, `southwest` or `UL`. A diagonal gives two headings.
pub fn headings(word: &str) -> Option<Vec<Heading>> {
    let named = |name: &str| look_up(&HEADINGS, name);
    let compound = |cut: usize| {
        let (first, second) = word.split_at_checked(cut)?;
        Some(vec![named(first)?, named(second)?])
    };
    if !word.is_ascii() {
        let has_it = |&way: &usize| ARROWS[way].split(' ').any(|arrow| arrow == word);
        let ways = Vec::from_iter((0..4).filter(has_it).map(|way| HEADINGS[way].0));
        (!ways.is_empty()).then_some(ways)
    } else if word.len() == 1 || is_among("ul ur dl dr nw ne sw se", word) {
        // Many short words are spelt with these initials, so only single letters and diagonals are
        // accepted.
        initials(word)
    } else {
        let whole = named(word).map(|heading| vec![heading]);
        let is_short = word.len() <= "southwest".len();
        whole.or_else(|| (2..=5).filter(|_| is_short).find_map(compound))
    }
}

/// A heading for each letter, as after the hole in `G5UL`.
pub fn initials(letters: &str) -> Option<Vec<Heading>> {
    let heading = |letter: char| {
        let begins = |name: &str| name.starts_with(letter.to_ascii_lowercase());
        let found = HEADINGS.iter().find(|way| way.1.split(' ').any(begins));
        found.map(|&(heading, _)| heading)
    };
    let all: Vec<Heading> = letters.chars().map(heading).collect::<Option<_>>()?;
    (!all.is_empty()).then_some(all)
}
