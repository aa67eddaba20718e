//! `lastpeg solve` and `lastpeg trace`, as a user runs them.
#![cfg(feature = "cli")]

use crate::support::command::*;
use serde_json::{Value, json};

fn trace(arguments: &str) -> Vec<Value> {
    let text = answer(&format!("trace {arguments}"));
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_solution_is_printed_and_replays() {
    for variant in [
        "",
        " --tuned",
        " --variant backward --off corners,symmetry --threads 1",
    ] {
        let solved = object(&format!("solve --board triangle{variant}"));
        assert_eq!(
            (&solved["outcome"], &solved["moves"]),
            (&json!("solved"), &json!(10))
        );
        let moves: Vec<String> = serde_json::from_value(solved["solution"].clone()).unwrap();
        let replay = run(
            "replay --board triangle --json -",
            moves.join(", ").as_bytes(),
        );
        let replay: Value = serde_json::from_slice(&replay.stdout).unwrap();
        assert_eq!(
            (&replay["moves"], &replay["pegs"]),
            (&json!(10), &json!(["a1"]))
        );
    }
    let text = answer("solve --board triangle");
    assert!(
        text.contains("(·)") && text.contains("Solved in 10 moves (13 jumps)"),
        "{text}"
    );
}

#[test]
fn every_verdict_is_an_answer() {
    for (problem, outcome, reason, words) in [
        (
            "--board european --vacate d4 --finish d4",
            "unsolvable",
            json!("position-class"),
            "any hole",
        ),
        (
            "--finish c4",
            "unsolvable",
            json!("position-class"),
            "only on d1,a4,d4,g4,d7",
        ),
        (
            "--pegs d1,a4,g4",
            "unsolvable",
            json!("no-jump"),
            "no peg can jump",
        ),
        (
            "--board triangle --finish b3",
            "unsolvable",
            json!("exhausted"),
            "ruled out",
        ),
        ("--pegs d4", "solved", Value::Null, "Already solved"),
        (
            "--board triangle --variant greedy",
            "found",
            Value::Null,
            "cannot tell whether one is shorter",
        ),
        (
            "--variant ida-star --nodes 1,000",
            "gave-up",
            json!("nodes"),
            "limit on nodes",
        ),
        (
            "--memory 200K",
            "gave-up",
            json!("memory"),
            "takes at least 14 moves",
        ),
    ] {
        let found = object(&format!("solve {problem}"));
        assert_eq!(
            (&found["outcome"], &found["reason"]),
            (&json!(outcome), &reason)
        );
        assert_eq!(found["moves"].is_null(), outcome != "solved");
        assert_eq!(found["at_least"].is_null(), outcome == "unsolvable");
        let text = answer(&format!("solve {problem}"));
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    let full = "--board triangle --pegs a1,a2,b2,a3,b3,c3,a4,b4,c4,d4,a5,b5,c5,d5,e5";
    for (arguments, cause) in [
        ("--board chinese", "no board called \"chinese\""),
        ("--vacate a1", "no hole \"a1\""),
        ("--finish z99", "no hole \"z99\""),
        ("--pegs=", "board is empty"),
        (full, "board is full"),
        ("--vacate d4 --pegs d2", "not both"),
        ("--variant best", "no variant called \"best\""),
        ("--off gravity", "no switch called \"gravity\""),
        ("--off pagodas --on pagodas", "both --on and --off"),
        ("--memory lots", "such as 512M"),
        ("--memory 0", "above zero"),
        ("--threads 0", "--threads"),
        ("--weight 2", "for a-star and ida-star"),
        ("--variant a-star --weight heavy", "weight"),
        ("--nodes 0", "whole number from 1"),
    ] {
        for command in ["solve", "trace"] {
            let output = run(&format!("{command} {arguments}"), b"");
            let error = String::from_utf8(output.stderr).unwrap();
            assert_eq!(
                (output.status.code(), output.stdout.len()),
                (Some(2), 0),
                "{arguments}"
            );
            assert!(error.contains(cause), "{error}");
        }
    }
}

#[test]
fn a_trace_has_a_line_for_each_step_of_the_solve() {
    let (events, solved) = (trace("--board triangle"), object("solve --board triangle"));
    assert_eq!(json!(events.len()), solved["steps"]);
    let expanded = events.iter().filter(|event| event["event"] == "expand");
    assert_eq!(json!(expanded.count()), solved["expanded"]);
    assert!(
        events
            .iter()
            .enumerate()
            .all(|(step, event)| event["step"] == step && event["line"].is_string())
    );
    assert_eq!(
        events[0],
        json!({"step": 0, "event": "begin", "line": "begin"})
    );
    assert_eq!(
        trace("--board triangle --from 100 --count 3"),
        events[100..103]
    );
    assert_eq!(trace("--board triangle --from 99999999"), [] as [Value; 0]);
}

#[test]
fn a_search_with_an_open_list_or_a_stack_is_traced_like_any_other() {
    for variant in [
        "depth-first",
        "uniform-cost",
        "greedy",
        "a-star --weight 1.5",
        "ida-star",
    ] {
        let problem = format!("--pegs a3,b3,e3,f3,b4,d4,f4,a5,c6 --variant {variant}");
        let (events, solved) = (trace(&problem), object(&format!("solve {problem}")));
        assert_eq!(json!(events.len()), solved["steps"]);
        let expanded = events.iter().filter(|event| event["event"] == "expand");
        assert_eq!(json!(expanded.count()), solved["expanded"]);
    }
}
