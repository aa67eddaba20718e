//! A link to a problem or a game, pasted alone or within a text.

use super::NotationError;
use crate::puzzle::{BoardId, Problem, ProblemText};

const KEYS: [&str; 5] = ["board", "vacate", "pegs", "finish", "moves"];

/// The value of `key` in the first link that has any of ours.
fn field(text: &str, key: &str) -> Option<String> {
    let ends_link = |c: char| c.is_whitespace() || matches!(c, ')' | '>' | '"' | ']' | '#');
    let pairs = |query: &str| -> Vec<(String, String)> {
        let query = query.trim_end_matches(['.', ',']).replace("&amp;", "&");
        form_urlencoded::parse(query.as_bytes())
            .into_owned()
            .collect()
    };
    let links = text.split(ends_link).filter_map(query_of).map(pairs);
    let mut ours = links.filter(|link| link.iter().any(|(name, _)| KEYS.contains(&&**name)));
    let found = ours.next()?.into_iter().find(|(name, _)| name == key);
    found.map(|(_, value)| value)
}

fn query_of(word: &str) -> Option<&str> {
    match word.split_once('?') {
        Some((_, query)) => query.contains('=').then_some(query),
        None => (word.starts_with("board=") && word.contains('&')).then_some(word),
    }
}

pub(super) fn is_address(word: &str) -> bool {
    word.contains("://") || query_of(word).is_some()
}

/// The problem in the first link of the text that names one, as a copied game does.
pub fn linked_problem(text: &str) -> Result<Option<Problem>, NotationError> {
    let values = KEYS.map(|key| (key, field(text, key)));
    if values.iter().all(|(_, value)| value.is_none()) {
        return Ok(None);
    }
    let value = |key| values.iter().find(|(name, _)| *name == key)?.1.as_deref();
    let problem = ProblemText::from_keys(value).parse(BoardId::English);
    problem.map(Some).map_err(NotationError::BadLink)
}

pub(super) fn linked_moves(text: &str) -> Option<String> {
    field(text, "moves")
}
