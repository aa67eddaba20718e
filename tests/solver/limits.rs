//! What the solver does at its limits: lost problems, the memory budget, and a system that gives less.

use std::time::Duration;

use lastpeg_advice::{Hint, Verdict, Wins};
use lastpeg_coach::explain_hint;
use lastpeg_puzzle::{BoardId, Game, Problem};
use lastpeg_replay::{Goto, Run};
use lastpeg_search::{Line, Options, Outcome, Proof, Refutation, Variant};
use lastpeg_theory::refuting_colouring;

use crate::support::*;

fn images(problem: Problem) -> impl Iterator<Item = Problem> {
    problem.board().symmetries.iter().map(move |symmetry| {
        let (start, finish) = (
            symmetry.pegs(problem.start()),
            problem.finish().image(*symmetry),
        );
        Problem::new(problem.board_id(), start, finish).unwrap()
    })
}

fn assert_refuted_in_every_orientation(problem: Problem, variants: &[Variant]) {
    for image in images(problem) {
        for &variant in variants {
            let mut options = Options::of(variant);
            options.memory = 2 << 20;
            assert_solves(image, options, None);
        }
    }
}

#[test]
fn the_diamonds_lost_problems_are_refuted_by_every_variant() {
    for (vacate, finish) in [("-e1", "e3"), ("-d2", "i5"), ("-e4", "e9")] {
        let problem = problem("diamond", vacate, finish);
        assert_refuted_in_every_orientation(problem, &Variant::ALL);
        let search = assert_solves(problem, Options::default(), None);
        assert!(search.progress().expanded < 50_000);
    }
}

#[test]
fn what_the_hint_search_refutes_at_once_solve_refutes_too() {
    let mut random = fastrand::Rng::with_seed(9);
    let mut refuted = 0;
    for board in [BoardId::European, BoardId::Diamond]
        .repeat(200)
        .into_iter()
        .map(BoardId::board)
    {
        let [vacancy, finish] = [0; 2].map(|_| pick(&mut random, board.holes.iter()).unwrap());
        let mut game =
            Game::new(Problem::new(board.id, board.holes.without(vacancy), finish).unwrap());
        for _ in 0..random.usize(..12) {
            pick(&mut random, game.legal_jumps()).map(|jump| game.jump(jump));
        }
        let finishes = board
            .holes
            .iter()
            .map(|finish| Problem::new(board.id, game.pegs(), finish).unwrap());
        let Some(problem) = pick(
            &mut random,
            finishes.filter(|&each| refuting_colouring(each).is_none()),
        ) else {
            continue;
        };
        let hint = Hint::find_within(problem, Duration::MAX, 400 << 10, &mut Wins::default());
        if let Some(Proof::Pagoda(_) | Proof::Exhausted(..500)) = hint.proof {
            assert_refuted_in_every_orientation(problem, &[Variant::Bidirectional, Variant::Tuned]);
            refuted += 1;
        }
    }
    assert!(refuted > 50, "{refuted}");
}

#[test]
fn a_run_that_the_hint_search_ends_can_be_stepped_like_any_other() {
    let problem = problem("diamond", "-e1", "e3");
    let mut search = lastpeg_search::start(problem, Options::default());
    assert_eq!(search.finish(), Outcome::Unsolvable(Refutation::Lookahead));
    let mut run = Run::new(problem, Options::default());
    let last = run.go(Goto::END).step;
    assert_eq!(last + 1, search.steps());
    assert_eq!(run.event(last).unwrap().line(), Line::GiveUp);
    run.frame(100);
    assert_eq!(&run.frame(last).progress, search.progress());
}

#[test]
fn a_hint_says_whether_time_or_memory_ran_out() {
    let problem = problem("diamond", "-d2", "f8");
    for (time, memory, words) in [
        (Duration::ZERO, 1 << 30, "in the time allowed"),
        (Duration::MAX, 1 << 20, "before its memory ran out"),
    ] {
        let hint = Hint::find_within(problem, time, memory, &mut Wins::default());
        assert_eq!(hint.verdict, Verdict::Unknown);
        assert!(explain_hint(&hint, problem).1.contains(words));
    }
}

/// The system's own limit stands in for a small machine, and holds the command to its word.
#[cfg(all(feature = "cli", target_os = "linux"))]
mod under_a_limit {
    use std::process::Command;

    use serde_json::Value;

    const HARD: &str = "--board european --vacate d3 --finish a5";

    fn run(mebibytes: u64, arguments: &str) -> String {
        let script = format!("ulimit -v {} && exec \"$0\" {arguments}", mebibytes << 10);
        let output = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_lastpeg")])
            .output()
            .unwrap();
        assert!(output.status.success(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    fn solve_gives_up_with_its_bound_and_advice() {
        for mebibytes in [40, 100] {
            let text = run(mebibytes, &format!("solve {HARD} --threads 2"));
            assert!(
                text.contains(
                    "ran out of memory before the budget did. Any solution takes at least 1"
                ),
                "{text}"
            );
            assert!(text.contains("The system refused memory"), "{text}");
        }
    }

    #[test]
    fn a_trace_runs_on_to_its_end() {
        assert_eq!(
            run(40, &format!("trace {HARD} --threads 1 --from 9000000000")),
            ""
        );
    }

    #[test]
    fn a_hint_is_unknown_for_want_of_memory() {
        let text = run(40, "hint --board diamond --finish f8 --seconds 600 --json");
        let hint: Value = serde_json::from_str(&text).unwrap();
        assert_eq!([&hint["verdict"], &hint["reason"]], ["unknown", "memory"]);
    }
}
