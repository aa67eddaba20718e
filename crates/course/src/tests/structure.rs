//! Checks the shape of the course, and its links to and from the glossary.

use std::collections::BTreeSet;

use super::claims::{frame, plain};
use crate::markup::{Span, entries, spans};
use crate::{CHAPTERS, Picture, Stop, place_of, played_from, stop_at, stops};

const GLOSSARY: &str = include_str!("../../../../content/glossary.md");

/// Returns all of a stop's running text, in the order of reading.
fn text_of(stop: &Stop) -> String {
    let mut texts = match stop.picture {
        Picture::Recap(_, points) => points.to_vec(),
        _ => Vec::new(),
    };
    texts.push(stop.words);
    texts.extend(
        stop.prediction
            .iter()
            .flat_map(|ask| [ask.prompt, ask.because]),
    );
    texts.join(" ")
}

#[test]
fn each_chapter_has_a_prediction_and_ends_with_its_only_recap() {
    let is_recap = |stop: &Stop| matches!(stop.picture, Picture::Recap(..));
    for chapter in &CHAPTERS {
        assert_eq!(
            chapter.stops.iter().position(is_recap),
            Some(chapter.stops.len() - 1)
        );
        assert!(
            chapter.stops.iter().any(|stop| stop.prediction.is_some()),
            "{}",
            chapter.title
        );
    }
}

#[test]
fn each_topic_names_one_stop_whose_steps_exist() {
    for (place, stop) in stops().enumerate() {
        assert_eq!(place_of(&stop.topic.to_uppercase()), Ok(place));
        if let Some((moment, last)) = stop.picture.moment().zip(stop.last_step()) {
            assert!(
                moment.step <= last && frame(moment.run, last).step == last,
                "{}",
                stop.topic
            );
        }
    }
    assert_eq!(
        place_of("<b>"),
        Err("The course has no topic “<b>”.".into())
    );
}

#[test]
fn a_run_is_played_on_from_where_its_chapter_left_it() {
    let from = |topic| played_from(place_of(topic).unwrap());
    assert_eq!(
        from("optimal"),
        stop_at(place_of("depth-first").unwrap()).last_step()
    );
    assert_eq!(
        [from("depth-first"), from("a-star-memory"), from("states")],
        [Some(0), Some(0), None]
    );
}

#[test]
fn the_first_use_of_each_term_links_to_the_glossary_which_links_back() {
    let mut defined = BTreeSet::new();
    for entry in GLOSSARY.split("\n## ").skip(1) {
        let (term, rest) = entry.split_once(" {#").unwrap();
        let (term, name) = (
            term.replace('\\', "").to_lowercase(),
            rest.split_once('}').unwrap().0,
        );
        let links = |stop: &&Stop| entries(&text_of(stop)).any(|each| each == name);
        let first = stops().position(|stop| links(&stop)).expect(name);
        assert!(
            entry.contains(&format!("topic={})", stop_at(first).topic)),
            "{name}"
        );
        for earlier in stops().take(first) {
            let text = plain(&text_of(earlier)).to_lowercase();
            let begins_word = |(at, _)| !text[..at].ends_with(char::is_alphabetic);
            assert!(
                !text.match_indices(&term).any(begins_word),
                "{} uses {term}",
                earlier.topic
            );
        }
        defined.insert(name);
    }
    for text in stops().map(text_of) {
        assert!(entries(&text).all(|name| defined.contains(name)), "{text}");
        assert!(!plain(&text).contains(['[', ']', '^', '{']), "{text}");
    }
}

#[test]
fn markup_is_split_into_spans() {
    let term = Span::Term {
        words: "nodes",
        entry: "node",
    };
    assert_eq!(
        spans("O(b^{d}) [nodes](node) [x"),
        [
            Span::Text("O(b"),
            Span::Superscript("d"),
            Span::Text(") "),
            term,
            Span::Text(" [x")
        ]
    );
}
