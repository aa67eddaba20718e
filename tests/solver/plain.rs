//! The plain Bidirectional BFIDA* that `/algorithm` shows is the search that the engine runs.

use std::collections::BTreeSet;

use crate::support::*;
use lastpeg::puzzle::{BoardId, Problem};
use lastpeg::replay::Run;
use lastpeg::search::{Line, Options, Variant, listing, plain};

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
fn it_agrees_with_the_engine_event_for_event() {
    let (mut random, mut lines) = (fastrand::Rng::with_seed(10), BTreeSet::new());
    let usual = Options::of(Variant::Bidirectional);
    let mut starved = usual;
    starved.memory = 0;
    for make in problem_makers(300, 150) {
        let problem = make(&mut random, 11);
        for options in [
            usual,
            starved,
            random_switches(&mut random, Variant::Bidirectional),
        ] {
            assert_same_events(problem, options, &mut lines);
        }
    }
    for known in known_problems() {
        if known.problem.board_id() == BoardId::Triangle {
            assert_same_events(known.problem, usual, &mut lines);
        }
    }
    for (board, start, finish) in [("triangle21", "-a1", "a1"), ("european", "-d4", "d4")] {
        assert_same_events(problem(board, start, finish), usual, &mut lines);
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
