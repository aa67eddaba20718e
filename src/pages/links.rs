//! Checks that a link within the site leads somewhere.

use super::Page;
use crate::puzzle::{BoardId, ProblemText};

const PROBLEM_KEYS: [&str; 4] = ["board", "vacate", "pegs", "finish"];
const SETTINGS_KEYS: [&str; 3] = ["on", "off", "memory"];
const WATCH_KEYS: [&str; 8] = [
    "step",
    "v",
    "iteration",
    "variant",
    "preset",
    "tour",
    "at",
    "embed",
];

/// A browser test follows every link as well, which checks the values that only its page can read.
pub fn check(link: &str, from: &Page, pages: &[Page]) -> Result<(), String> {
    if link.starts_with("https://") {
        return Ok(());
    }
    let (address, anchor) = link.split_once('#').unwrap_or((link, ""));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let page = match path.strip_prefix('/') {
        Some(route) => pages.iter().find(|page| page.route() == route),
        None if address.is_empty() => Some(from),
        None => return Err("a link starts with /, # or https://".into()),
    };
    let page = page.ok_or("there is no such page")?;
    if !anchor.is_empty() && !page.prose.anchors.iter().any(|id| id == anchor) {
        return Err("that page has no such heading".into());
    }
    check_query(page.route(), query)
}

fn check_query(route: &str, query: &str) -> Result<(), String> {
    let pairs = query.split('&').filter(|pair| !pair.is_empty());
    let pairs: Vec<_> = pairs
        .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
        .collect();
    let takes = |key: &str| match route {
        "watch" | "compare" if SETTINGS_KEYS.contains(&key) => true,
        "compare" if key == "variants" => true,
        "play" | "compare" => PROBLEM_KEYS.contains(&key),
        "watch" => PROBLEM_KEYS.contains(&key) || WATCH_KEYS.contains(&key),
        _ => false,
    };
    if let Some((key, _)) = pairs.iter().find(|(key, _)| !takes(key)) {
        return Err(format!("that page takes no {key}="));
    }
    let text =
        ProblemText::from_keys(|wanted| Some(pairs.iter().find(|(key, _)| *key == wanted)?.1));
    if text.board.is_none() && text.vacate.or(text.pegs).or(text.finish).is_some() {
        return Err("a link that names holes must name their board".into());
    }
    let problem = text.parse(BoardId::English);
    problem.map(drop).map_err(|error| error.to_string())
}
