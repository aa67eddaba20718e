//! Finds the topic for a released link to the course: `chapter=` with or without `stop=`, or `tour=`.

use lastpeg_search::named;

/// A chapter's name, the topic of the chapter as a whole, and the topic of each of its stops.
type OldChapter = (&'static str, &'static str, &'static [&'static str]);

#[rustfmt::skip]
const CHAPTERS: [OldChapter; 6] = [
    ("breadth-first", "breadth-first", &["actions", "actions", "path-cost", "duplicates", "breadth-first-cost"]),
    ("a-star", "a-star", &["heuristic", "gold-moves", "a-star", "goal-test", "a-star-memory"]),
    ("ida-star", "ida-star", &["ida-star", "failed-iteration", "repeats", "ida-star-iterations"]),
    ("bfida-star", "bfida-star", &["bfida-star", "no-repeats", "pagoda", "last-iteration"]),
    ("both-ends", "second-puzzle", &["paper-frontier", "backward", "whose-turn", "proof-from-either-end", "sides-meet", "proof-from-either-end"]),
    ("breaking-h", "admissible", &["weighted", "overestimate", "consistent", "reopening"]),
];

const TOUR: [&str; 12] = [
    "actions",
    "actions",
    "heuristic",
    "gold-moves",
    "ida-star",
    "failed-iteration",
    "backward",
    "path-cost",
    "pagoda",
    "duplicates",
    "sides-meet",
    "proof-from-either-end",
];

/// Returns the topic with this number, counted from 1. A number out of range gives the nearest topic.
fn numbered(topics: &[&'static str], number: u64) -> &'static str {
    topics[number.clamp(1, topics.len() as u64) as usize - 1]
}

pub fn topic_of_chapter(name: &str, stop: Option<u64>) -> Result<&'static str, String> {
    let chapter = named("chapter", name, &CHAPTERS, |chapter| chapter.0);
    let (_, whole, stops) = chapter.map_err(|error| error.to_string())?;
    Ok(stop.map_or(whole, |number| numbered(stops, number)))
}

pub fn topic_of_tour(number: u64) -> &'static str {
    numbered(&TOUR, number)
}
