//! What the words around a drawing say of its marks, as in `o = peg, x = empty`.

const PEG_WORDS: [&str; 8] = [
    "peg", "marble", "ball", "pin", "tee", "full", "filled", "occupied",
];
const EMPTY_WORDS: [&str; 8] = [
    "empty", "hole", "vacant", "vacancy", "space", "gap", "free", "open",
];
const LINKS: [&str; 13] = [
    "=", ":", "-", "–", "is", "are", "means", "marks", "stands", "for", "a", "an", "the",
];

/// Whether this word means a peg, if it means that or an empty hole.
fn role(word: &str) -> Option<bool> {
    let word = word.trim_end_matches(['.', 's', 'S']).to_lowercase();
    let is_peg = PEG_WORDS.contains(&&*word);
    (is_peg || EMPTY_WORDS.contains(&&*word)).then_some(is_peg)
}

/// Whether this is how a key goes on after its mark. Words that are far off may be a note on a row.
pub fn follows_a_mark(words: &[&str], is_near: bool) -> bool {
    let has_role = |word: &&str| role(word.trim_end_matches('.')).is_some();
    words[0].starts_with(['=', ':'])
        || is_near
            && (LINKS.contains(&words[0]) || has_role(&words[0]))
            && words.iter().any(has_role)
}

/// Each of these marks that a line explains, and whether it is said to be a peg.
pub fn statements<'a>(line: &str, marks: &[&'a str]) -> Vec<(&'a str, bool)> {
    let line = line.replace('=', " = ").replace(':', " : ");
    let mut words = line
        .split(super::rows::is_frame)
        .filter(|word| !word.is_empty());
    let mark = |word: &str| {
        let word = word
            .strip_suffix('.')
            .filter(|bare| !bare.is_empty())
            .unwrap_or(word);
        let mut alike = marks
            .iter()
            .copied()
            .filter(|mark| mark.eq_ignore_ascii_case(word));
        alike.clone().find(|mark| *mark == word).or(alike.next())
    };
    let (mut said, mut subject) = (Vec::new(), words.next());
    while let Some(first) = subject {
        let mut link = None;
        let is_sought = |word: &str| role(first).is_some() && mark(word).is_some();
        subject = words.find(|word| {
            let is_link = LINKS.contains(word)
                && !is_sought(word)
                && (mark(first).is_some() || role(first).is_some());
            link = link.or(is_link.then_some(*word));
            !is_link
        });
        // "1 hole", "Pegs: 1" and "a peg" count, and explain nothing.
        let is_plain = |mark: &str| !mark.starts_with(|c: char| c.is_ascii_digit() || c == 'a');
        let statement = subject.and_then(|second| {
            let mark_first = mark(first)
                .zip(role(second))
                .filter(|(mark, _)| link.is_some() || is_plain(mark));
            let role_first = mark(second)
                .zip(role(first))
                .filter(|(mark, _)| link == Some("=") || link.is_some() && is_plain(mark));
            mark_first.or(role_first)
        });
        if let Some(statement) = statement {
            said.push(statement);
            subject = words.next();
        }
    }
    said
}
