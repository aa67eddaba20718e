//! The plain searches, one of which `/algorithm` shows, are the searches that the engine runs.

use std::collections::BTreeSet;

use lastpeg_puzzle::{BoardId, Problem};
use lastpeg_replay::Run;
use lastpeg_search::{Line, Options, Variant, listing, plain};

use crate::support::*;

fn assert_same_events(problem: Problem, options: Options, lines: &mut BTreeSet<Line>) {
    let (plain, mut fast) = (plain::events(problem, options), Run::new(problem, options));
    for step in 0..=plain.len() {
        let event = fast.event(step as u64);
        assert_eq!(
            plain.get(step),
            event.as_ref(),
            "step {step} of {problem:?} with {options:?}"
        );
    }
    lines.extend(plain.iter().map(|event| event.line()));
}

#[test]
fn the_bidirectional_search_agrees_with_the_engine_event_for_event() {
    assert_agrees(Variant::Bidirectional, 11);
    let usual = Options::of(Variant::Bidirectional);
    for (board, start, finish) in [("triangle21", "-a1", "a1"), ("european", "-d4", "d4")] {
        assert_same_events(problem(board, start, finish), usual, &mut BTreeSet::new());
    }
}

#[test]
fn the_one_sided_searches_agree_with_the_engine_event_for_event() {
    assert_agrees(Variant::Forward, 11);
    // On a large board, the layers of a backward search outgrow a chunk after a few un-jumps.
    assert_agrees(Variant::Backward, 5);
}

fn assert_agrees(variant: Variant, most_pegs: u8) {
    let (mut random, mut lines) = (fastrand::Rng::with_seed(10), BTreeSet::new());
    let usual = Options::of(variant);
    let mut starved = usual;
    starved.memory = 0;
    for make in problem_makers(300, 150) {
        let problem = make(&mut random, most_pegs);
        for options in [usual, starved, random_switches(&mut random, variant)] {
            assert_same_events(problem, options, &mut lines);
        }
    }
    for known in known_problems() {
        if known.problem.board_id() == BoardId::Triangle {
            assert_same_events(known.problem, usual, &mut lines);
        }
    }
    assert_eq!(
        lines,
        listing(usual)
            .into_iter()
            .flat_map(|code| code.lit_by)
            .collect()
    );
}

#[test]
fn its_comments_are_the_pseudocode_in_order() {
    let comments = plain::SOURCE
        .lines()
        .filter_map(|line| line.trim_start().strip_prefix("// "));
    let pseudocode = listing(Options::of(Variant::Bidirectional));
    assert_eq!(
        comments.collect::<Vec<_>>(),
        pseudocode.iter().map(|code| code.text).collect::<Vec<_>>()
    );
}

#[test]
fn the_one_sided_search_s_comments_are_its_pseudocode() {
    let source = include_str!("../../crates/search/src/plain/bfida.rs");
    let comments = source
        .lines()
        .filter_map(|line| line.trim_start().strip_prefix("// "));
    let pseudocode = listing(Options::of(Variant::Forward));
    let mut lines: Vec<&str> = pseudocode.iter().map(|code| code.text).collect();
    // The body of the outer loop is a function of its own, which comes after the last line.
    lines[3..].rotate_right(1);
    assert_eq!(comments.collect::<Vec<_>>(), lines);
}
