//! The ladder and the daily puzzles, against the solver.

use std::collections::BTreeSet;

use lastpeg_coach::puzzles::{
    Day, Grade, Puzzle, ladder, ladder_table, seeded, traditional_figures,
};
use lastpeg_practice::Seed;
use lastpeg_puzzle::{Finish, Game, Problem};
use lastpeg_search::{Options, Variant};

use crate::support::*;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn year_from(first: &str) -> Vec<Puzzle> {
    (0..366)
        .map(|days| day(first).after(days).unwrap().puzzle())
        .collect()
}

fn assert_won_at_par_and_all_different(puzzles: &[Puzzle]) {
    let mut seen = BTreeSet::new();
    for &Puzzle { problem, par, .. } in puzzles {
        assert_solves(problem, Options::of(Variant::Tuned), Some(par));
        let images = problem
            .board()
            .symmetries
            .iter()
            .map(|&each| (each.pegs(problem.start()), problem.finish().image(each)));
        assert!(
            seen.insert((problem.board_id(), images.min())),
            "{problem} comes twice"
        );
    }
}

#[test]
fn the_ladder_is_what_the_generator_makes() {
    let made = ladder_table();
    std::fs::write(format!("{}/ladder.tsv", env!("CARGO_TARGET_TMPDIR")), &made).unwrap();
    assert_eq!(
        made,
        include_str!("../../crates/coach/src/puzzles/ladder.tsv")
    );
}

#[test]
fn the_ladder_and_a_year_of_dailies_can_be_won_at_par_with_no_repeats() {
    let named_puzzles = [ladder(), traditional_figures()].concat();
    assert_eq!(named_puzzles.len(), 66);
    let fixed: Vec<Puzzle> = named_puzzles
        .into_iter()
        .map(|named| named.puzzle)
        .collect();
    assert_won_at_par_and_all_different(&[fixed, year_from("2026-12-01")].concat());
}

#[test]
fn the_ladder_climbs_over_several_boards_and_goals() {
    let puzzles: Vec<Puzzle> = ladder().into_iter().map(|named| named.puzzle).collect();
    let count = |has: fn(Puzzle) -> bool| puzzles.iter().filter(|&&puzzle| has(puzzle)).count();
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.grade.unwrap().difficulty()));
    assert_eq!(puzzles[0].problem.jump_count(), 3);
    assert!(
        puzzles
            .iter()
            .map(|puzzle| puzzle.problem.board_id())
            .collect::<BTreeSet<_>>()
            .len()
            >= 7
    );
    assert!(count(|puzzle| puzzle.problem.finish() == Finish::Any) >= 5);
    assert!(count(|puzzle| puzzle.problem.finish().is_pattern()) >= 5);
    assert!(count(|puzzle| puzzle.grade.unwrap().last_sweep >= Grade::LONG_SWEEP) >= 10);
    assert!(count(|puzzle| is_symmetric(puzzle.problem)) >= 30);
}

fn is_symmetric(problem: Problem) -> bool {
    problem.board().symmetries[1..]
        .iter()
        .any(|each| each.pegs(problem.start()) == problem.start())
}

#[test]
fn a_grade_says_what_random_play_and_exhaustive_search_find() {
    let mut random = fastrand::Rng::with_seed(1697);
    for named in ladder().into_iter().take(25) {
        let (problem, grade) = (named.puzzle.problem, named.puzzle.grade.unwrap());
        let mut exhaustive = Exhaustive::new(problem.board(), problem.finish());
        let first = Game::new(problem).legal_jumps();
        let safe = first.iter().filter(|jump| {
            exhaustive
                .cost(jump.toggle(problem.start()), None)
                .is_some()
        });
        assert_eq!(
            (safe.count(), first.len()),
            (grade.safe_first_jumps, grade.first_jumps)
        );
        let games = 400 * grade.one_in;
        let wins = (0..games).filter(|_| {
            let mut game = Game::new(problem);
            while let Some(jump) = pick(&mut random, game.legal_jumps()) {
                game.jump(jump);
            }
            problem.finish().is_met_by(game.pegs())
        });
        let one_in = games as f64 / wins.count() as f64;
        assert!(
            (one_in - grade.one_in as f64).abs() <= 0.5 + 0.2 * one_in,
            "{problem}: {one_in}, {grade:?}"
        );
    }
}

#[test]
fn the_dailies_get_harder_from_monday_to_sunday() {
    assert_eq!(day("2026-12-28").weekday(), "Monday");
    let year = year_from("2026-12-28");
    let medians = (0..7).map(|weekday| {
        let mut odds: Vec<u64> = year
            .iter()
            .skip(weekday)
            .step_by(7)
            .map(|puzzle| puzzle.grade.unwrap().one_in)
            .collect();
        odds.sort();
        odds[odds.len() / 2]
    });
    let medians: Vec<u64> = medians.collect();
    println!(
        "{medians:?}, {} symmetric",
        year.iter()
            .filter(|puzzle| is_symmetric(puzzle.problem))
            .count()
    );
    assert!(
        medians.is_sorted_by(|easier, harder| easier < harder),
        "{medians:?}"
    );
}

#[test]
fn no_release_changes_a_past_puzzle() {
    assert_eq!(pinned_puzzles(), PINNED_PUZZLES);
    let word = seeded(&Seed::new(" Ada ").unwrap(), "2".parse().unwrap());
    assert_eq!(
        word,
        seeded(&Seed::new("ada").unwrap(), "2".parse().unwrap())
    );
}

#[cfg(feature = "cli")]
#[test]
fn the_command_gives_the_same_puzzle_and_names_what_is_wrong() {
    let json = |flags: &str| {
        serde_json::from_slice::<serde_json::Value>(
            &command::run(&format!("puzzle --json {flags}"), b"").stdout,
        )
        .unwrap()
    };
    let (said, puzzle) = (json("--date 2026-12-25"), day("2026-12-25").puzzle());
    let problem = puzzle.problem;
    assert_eq!(
        serde_json::json!([said["board"], said["pegs"], said["finish"], said["moves"]]),
        serde_json::json!([
            problem.board_id(),
            problem.start(),
            problem.finish(),
            puzzle.par
        ])
    );
    let pegs = |level: u8| {
        json(&format!("--seed ada --level {level}"))["pegs"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!([1, 2, 3, 4, 5].map(pegs), [6, 8, 9, 11, 13]);
    assert!(json("--level 1")["date"].is_string());
    for (flags, cause) in [
        ("--date 2026-02-30", "is not a date"),
        ("--level 6", "from 1 to 5"),
        ("--date 2026-01-01 --seed a", "cannot be used with"),
    ] {
        let output = command::run(&format!("puzzle {flags}"), b"");
        assert_eq!(output.status.code(), Some(2));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{flags}"
        );
    }
}
