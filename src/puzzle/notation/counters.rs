//! Finds numbers that only count along with the moves: move numbers, pegs left, or a field that never changes.

use rustc_hash::FxHashMap;

use super::words::Word;

/// Any more would only be coincidences, and each doubles the readings.
const MOST_COUNTERS: usize = 3;

/// The choices of words to leave out, as places in `words`: every set of counters, the empty one first.
pub fn choices(words: &[Word]) -> Vec<Vec<usize>> {
    let mut counters = by_setting(words);
    counters.retain(|places| is_counter(words, places));
    let is_constant = |places: &[usize]| {
        places
            .iter()
            .all(|&place| words[place].text == words[places[0]].text)
    };
    let mut choices = vec![Vec::new()];
    for _ in 0..MOST_COUNTERS {
        let likeliest = counters
            .iter()
            .rev()
            .max_by_key(|places| (places.len(), !is_constant(places)));
        let Some(counter) = likeliest.cloned() else {
            break;
        };
        counters.retain(|places| *places != counter);
        for choice in choices.clone() {
            choices.push([choice, counter.clone()].concat());
        }
    }
    choices
}

/// Groups the numbers that have the same thing before them, and those that have the same after them.
fn by_setting(words: &[Word]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut group_of = FxHashMap::default();
    for (place, word) in words.iter().enumerate() {
        if !word.is_number() || word.is_aside {
            continue;
        }
        let neighbour = |place: usize| words.get(place).filter(|other| other.line == word.line);
        let [before, after] = [place.wrapping_sub(1), place + 1].map(neighbour);
        let [word_before, word_after] = [before, after].map(|other| match other {
            Some(other) if other.is_number() => "0",
            Some(other) => other.text,
            None => "",
        });
        let gap = before.map_or("", |before| before.tail.trim());
        for setting in [[word_before, gap, "#"], ["#", word.tail.trim(), word_after]] {
            let group = *group_of.entry(setting).or_insert(groups.len());
            groups.resize(groups.len().max(group + 1), Vec::new());
            groups[group].push(place);
        }
    }
    groups
}

fn is_counter(words: &[Word], places: &[usize]) -> bool {
    let value = |place: usize| words[place].text.parse::<i32>().unwrap_or(i32::MAX);
    // People skip a number now and then.
    let mostly_steps_by = |step: i32| {
        let steps = places
            .windows(2)
            .map(|pair| value(pair[1]) - value(pair[0]));
        3 * steps.filter(|&each| each == step).count() >= 2 * (places.len() - 1)
    };
    let (first, line) = (places[0], words[places[0]].line);
    let mut earlier = words[..first]
        .iter()
        .rev()
        .take_while(|word| word.line == line);
    let leads_its_line = !earlier.any(|word| word.is_number() && !word.is_aside)
        && words.get(first + 1).is_some_and(|next| next.line == line);
    match places.len() {
        1 => value(first) <= 1 && leads_its_line,
        2 | 3 => value(first) <= 1 && mostly_steps_by(1),
        _ => {
            mostly_steps_by(1)
                || mostly_steps_by(-1)
                || places.iter().all(|&place| value(place) == value(first))
        }
    }
}
