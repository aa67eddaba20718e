//! Finds counters: series of numbers that name no hole, such as move numbers, pegs left or a
//! constant field.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::words::{Gap, Word, kinds};

/// The most counters that are tried. Any more would only be coincidences, and each doubles the readings.
const MOST_COUNTERS: usize = 3;

/// Returns one copy of the words for each subset of the counters, with that subset removed. The
/// first copy has every word.
pub fn choices<'a>(words: &[Word<'a>]) -> Vec<Vec<Word<'a>>> {
    let mut counters = by_setting(words);
    counters.retain(|places| is_counter(words, places));
    let is_constant = |places: &[usize]| kinds(places.iter().map(|&at| words[at].text)).len() == 1;
    counters.sort_by_key(|places| (Reverse(places.len()), is_constant(places)));
    let mut choices = vec![words.to_vec()];
    for counter in kinds(counters).iter().take(MOST_COUNTERS) {
        for mut rest in choices.clone() {
            let counts = |place: usize| counter.binary_search(&place).is_ok();
            rest.retain(|word| !counts(word.place));
            for next in rest
                .iter_mut()
                .filter(|word| counts(word.place.wrapping_sub(1)))
            {
                next.gap = Gap::NewLine;
                // In "31 left", the word after the counter is not a direction.
                next.is_incidental |= next.text == "left" && words[next.place - 1].tail == " ";
            }
            choices.push(rest);
        }
    }
    choices
}

/// Groups the numbers by the word and punctuation before them, and again by those after them. Each
/// group is a list of word indices, and a candidate for a counter.
fn by_setting<'a>(words: &[Word<'a>]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut group_of = FxHashMap::default();
    for word in words.iter().filter(|word| word.is_plain_number()) {
        let neighbour = |place: usize| words.get(place).filter(|other| other.line == word.line);
        let [before, after] = [word.place.wrapping_sub(1), word.place + 1].map(neighbour);
        let spelling = |other: &Word<'a>| if other.is_number() { "0" } else { other.text };
        let [word_before, word_after] = [before, after].map(|other| other.map_or("", spelling));
        let gap = before.map_or("", |before| before.tail.trim());
        for setting in [[word_before, gap, "#"], ["#", word.tail.trim(), word_after]] {
            let group = *group_of.entry(setting).or_insert(groups.len());
            groups.resize(groups.len().max(group + 1), Vec::new());
            groups[group].push(word.place);
        }
    }
    groups
}

fn is_counter(words: &[Word], places: &[usize]) -> bool {
    let value = |&place: &usize| words[place].text.parse().unwrap_or(i32::MAX);
    let values = Vec::from_iter(places.iter().map(value));
    let steps = |by: i32| {
        values
            .windows(2)
            .filter(|two| two[1] - two[0] == by)
            .count()
    };
    // People skip a number now and then.
    let mostly_steps_by = |step: i32| 3 * steps(step) >= 2 * (values.len() - 1);
    let first = places[0];
    let is_on_its_line = |word: &&Word| word.line == words[first].line;
    let mut earlier = words[..first].iter().rev().take_while(is_on_its_line);
    let has_next = words.get(first + 1).filter(is_on_its_line).is_some();
    match values.len() {
        1 => values[0] <= 1 && has_next && !earlier.any(Word::is_plain_number),
        2 | 3 => values[0] <= 1 && mostly_steps_by(1),
        count => mostly_steps_by(1) || mostly_steps_by(-1) || steps(0) == count - 1,
    }
}
