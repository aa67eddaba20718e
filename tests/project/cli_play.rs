//! `lastpeg hint` and `lastpeg replay`, as a user runs them.
#![cfg(feature = "cli")]

use crate::support::command::*;
use serde_json::{Value, json};

#[test]
fn hint_gives_each_of_the_four_verdicts() {
    for (arguments, verdict, jump) in [
        ("--pegs d2,d3 --seconds 600", "goal", json!("d2-d4")),
        ("--pegs d4 --seconds 1e30", "goal", Value::Null),
        ("--pegs d1,d2 --seconds 600", "elsewhere", json!("d1-d3")),
        (
            "--board european --vacate d4 --seconds 600",
            "lost",
            Value::Null,
        ),
        ("--board diamond --seconds 1e-9", "unknown", Value::Null),
    ] {
        let hint = object(&format!("hint {arguments}"));
        assert_eq!(
            (&hint["verdict"], &hint["jump"]),
            (&json!(verdict), &jump),
            "{arguments}"
        );
    }
}

#[test]
fn hint_shows_a_pagoda_with_both_sums() {
    let arguments = "hint --seconds 600 --pegs c2,c3,d3,b4,a5,c5,e5,c6,e6";
    let proof = &object(arguments)["proof"];
    assert_eq!(proof["weights"]["d4"], proof["goal_sum"]);
    let sums = format!(
        "The pegs weigh {}, and the goal needs {}.",
        proof["sum"], proof["goal_sum"]
    );
    assert!(answer(arguments).contains(&sums));
}

#[test]
fn replay_counts_moves_and_jumps_whatever_the_finish() {
    let arguments = "replay --board european --vacate c1 tests/data/solutions/european-dotted.txt";
    let game = object(arguments);
    assert_eq!(
        [&game["moves"], &game["jumps"], &game["pegs"]],
        [&json!(20), &json!(35), &json!(["e1"])]
    );
    assert!(answer(arguments).ends_with("20 moves (35 jumps), leaving 1 peg on e1.\n"));
}

#[test]
fn replay_says_how_it_read_and_reads_what_solve_prints() {
    let printed = answer("solve --board triangle");
    let output = run("replay --board triangle --json -", printed.as_bytes());
    let game: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(game["notation"], "holes named by letter and number");
    assert_eq!(
        (&game["moves"], &game["passed_over"][0]),
        (&json!(10), &json!(1))
    );
}

#[test]
fn replay_takes_its_problem_from_a_link_unless_told_one() {
    let link = b"https://example.org/play/?board=triangle&vacate=a3&finish=a3&moves=a1-a3";
    let text = String::from_utf8(run("replay -", link).stdout).unwrap();
    assert!(
        text.starts_with("Read with the moves in the link.") && text.contains("leaving 13 pegs"),
        "{text}"
    );
    assert_eq!(
        run("replay --board triangle -", link).status.code(),
        Some(2)
    );
}

#[test]
fn bad_input_exits_2_with_the_cause() {
    for (arguments, input, cause) in [
        (
            "replay -",
            b"d2-d4 d2-d4".as_slice(),
            "Jump 2 (d2-d4, line 1) is illegal: there is no peg on d2",
        ),
        ("replay -", &[b' '; 200_000], "over 64 KiB"),
        (
            "replay --vacate d1 tests/data/solutions/plain.txt",
            b"",
            "try --board english --vacate d4.",
        ),
        ("replay -", b"", "No jumps were found"),
        ("replay missing.txt", b"", "Could not read \"missing.txt\""),
        ("hint --seconds 0", b"", "above zero"),
        ("hint --vacate a1", b"", "no hole \"a1\""),
    ] {
        let output = run(arguments, input);
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(2), 0),
            "{arguments}"
        );
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}

#[test]
fn replay_says_whether_the_game_ends_on_the_goal() {
    for (finish, won) in [("d4", true), ("any", true), ("d1", false)] {
        let output = run(
            &format!("replay --pegs d2,d3 --finish {finish} --json -"),
            b"d2-d4",
        );
        let game: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(game["won"], won, "{finish}");
    }
}

#[test]
fn a_review_ends_where_a_pattern_was_met() {
    let review = |flags: &str| {
        let arguments = format!("review --pegs d2,d3,f3,e3,b3,c3 {flags} -");
        String::from_utf8(run(&arguments, b"d2-d4 f3-d3 d4-d2 b3-d3").stdout).unwrap()
    };
    let text = review("--finish d4,d3,b3,c3");
    assert!(
        text.contains("The goal was met at jump 2, so the review leaves out 2 further jumps."),
        "{text}"
    );
    assert!(
        text.contains("Won in 2 moves.") && !text.contains("lost"),
        "{text}"
    );
    let fields: Value = serde_json::from_str(&review("--finish d4,d3,b3,c3 --json")).unwrap();
    assert_eq!(
        [
            &fields["lost_at"],
            &fields["fewest_after"],
            &fields["undecided"]
        ],
        [&Value::Null, &json!([2, 2, 2, null, null]), &json!([])]
    );
    assert!(review("--finish d4,d3,f3,e3").contains("were left at jump 2"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_error_does_not_change_the_exit_status() {
    for (arguments, status) in [
        ("solve --vacate zz", 2),
        ("solve --no-such-flag", 2),
        ("trace --variant depth-first --memory 1 --from 99999999", 0),
    ] {
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_lastpeg"))
            .args(arguments.split(' '))
            .stderr(std::fs::File::create("/dev/full").unwrap())
            .output();
        assert_eq!(output.unwrap().status.code(), Some(status), "{arguments}");
    }
}
