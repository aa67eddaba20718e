//! Reads the two kinds of markup in the course's words.
//!
//! `[children](child)` links the word "children" to the glossary's entry `child`, and `b^{d}` raises the d.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Span<'a> {
    Text(&'a str),
    Term { words: &'a str, entry: &'a str },
    Superscript(&'a str),
}

/// Splits text into spans. Markup that is not closed stays as text.
pub fn spans(mut text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    while let Some((before, span, after)) = first_markup(text) {
        spans.extend([Span::Text(before), span]);
        text = after;
    }
    spans.push(Span::Text(text));
    spans
}

fn first_markup(text: &str) -> Option<(&str, Span<'_>, &str)> {
    let (before, rest) = text.split_at(text.find(['[', '^'])?);
    if let Some(rest) = rest.strip_prefix("^{") {
        let (raised, after) = rest.split_once('}')?;
        return Some((before, Span::Superscript(raised), after));
    }
    let (words, rest) = rest.strip_prefix('[')?.split_once("](")?;
    let (entry, after) = rest.split_once(')')?;
    Some((before, Span::Term { words, entry }, after))
}

/// Returns the glossary entries that the text links to.
pub fn entries(text: &str) -> impl Iterator<Item = &str> {
    spans(text).into_iter().filter_map(|span| match span {
        Span::Term { entry, .. } => Some(entry),
        _ => None,
    })
}
