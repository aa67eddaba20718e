//! Practice sheets: their difficulty, and their answers worked out again by plainer means.

use std::collections::{BTreeMap, BTreeSet};

use lastpeg_practice::{Practice, Seed};
use lastpeg_puzzle::{Hole, Pegs, Problem};

use crate::support::*;

fn sheet(word: &str) -> Practice {
    Practice::of(&Seed::new(word).unwrap())
}

/// Every line of play, as the positions on it with their g.
fn lines(problem: Problem, line: Vec<(Pegs, u64)>, moving: Option<Hole>) -> Vec<Vec<(Pegs, u64)>> {
    let (pegs, g) = *line.last().unwrap();
    let longer = problem.board().legal_jumps(pegs).flat_map(|jump| {
        let next = (jump.toggle(pegs), g + u64::from(moving != Some(jump.from)));
        lines(problem, [&line[..], &[next]].concat(), Some(jump.to))
    });
    longer.chain([line.clone()]).collect()
}

#[test]
fn every_sheet_is_small_and_its_key_follows_from_its_rules() {
    let mut problems = BTreeSet::new();
    for number in 0..100 {
        let Practice { problem, answers } = sheet(&format!("s{}", 2_026_000 + number));
        problems.insert(problem.start());
        let f = |&(pegs, g): &(Pegs, u64)| g + (pegs & problem.board().corners).len() as u64;
        let lines = lines(problem, vec![(problem.start(), 0)], None);
        let at_depth = |depth: usize| lines.iter().filter_map(move |line| line.get(depth));
        let h = f(&(problem.start(), 0));
        let moves = Exhaustive::solve(problem).unwrap() as u64;
        let least_f: BTreeMap<Pegs, u64> =
            lines
                .iter()
                .flatten()
                .fold(BTreeMap::new(), |mut least, node| {
                    let known = least.entry(node.0).or_insert(u64::MAX);
                    *known = f(node).min(*known);
                    least
                });
        assert!((14..=24).contains(&least_f.len()) && (7..=8).contains(&problem.start().len()));
        let expected = [
            h,
            at_depth(1).map(f).min().unwrap(),
            at_depth(2)
                .map(|node| node.0)
                .collect::<BTreeSet<_>>()
                .len() as u64,
            lines
                .iter()
                .filter_map(|line| line.iter().map(f).find(|&f| f > h))
                .min()
                .unwrap(),
            moves,
            least_f.values().filter(|&&f| f < moves).count() as u64,
        ];
        let key: Vec<u64> = answers.iter().map(|each| each.value).collect();
        assert_eq!(key, expected, "{problem}");
    }
    assert!(problems.len() > 75, "{} different problems", problems.len());
}

#[test]
fn a_seed_always_gives_the_same_sheet_however_it_is_typed() {
    assert_eq!(sheet("  Ada   LOVELACE "), sheet("ada lovelace"));
    for (word, pegs) in PINNED_PRACTICE {
        assert_eq!(sheet(word).problem.start().to_string(), pegs);
    }
    assert!(Seed::new(" ").unwrap_err().contains("empty"));
    assert!(
        Seed::new(&"x".repeat(65))
            .unwrap_err()
            .contains("at most 64")
    );
}

#[cfg(feature = "cli")]
#[test]
fn the_command_gives_the_key() {
    let (key, sheet) = (command::object("practice --seed 12345"), sheet("12345"));
    for (place, worked) in sheet.answers.iter().enumerate() {
        assert_eq!(key["answers"][place]["answer"], worked.value);
    }
    let text = command::answer("practice --seed 12345");
    assert!(text.contains(&sheet.answers[4].explanation) && text.contains("no secure exam"));
}
