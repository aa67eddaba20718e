//! The tuned variant's databases and beam searches, and what a run has to show when it is stopped.

use lastpeg_puzzle::{BoardId, Hole, Pegs, Problem};
use lastpeg_replay::{Goto, Run};
use lastpeg_search::{Event, Line, Marks, Options, Outcome, Switch, TaskProgress, Variant};
use lastpeg_theory::PatternDatabase;

use crate::support::*;

fn tuned(memory: u64) -> Options {
    let mut options = Options::of(Variant::Tuned);
    options.memory = memory;
    options
}

fn assert_is_true(problem: Problem, outcome: &Outcome, fewest: Option<usize>) {
    if let Some(win) = outcome.solution() {
        let end = problem.board().play(problem.start(), &win.jumps).unwrap();
        assert!(problem.finish().is_met_by(end) && Some(win.moves().len()) >= fewest);
    }
    match *outcome {
        Outcome::Stopped { at_least, .. } | Outcome::GaveUp { at_least, .. } => {
            assert!(
                fewest.is_none_or(|fewest| usize::from(at_least) <= fewest),
                "{problem}"
            )
        }
        _ => assert_eq!(outcome.moves(), fewest, "{problem}"),
    }
}

/// A weak h makes these small games long enough for beam searches, and a small budget holds the backward side back.
#[test]
fn wherever_a_run_is_stopped_its_bounds_agree_with_exhaustive_search() {
    let mut random = fastrand::Rng::with_seed(1779);
    let (mut beam_expanded, mut ended_by_a_beam_search) = (0, 0);
    let mut known = known_problems();
    known.retain(|known| known.problem.board_id() == BoardId::Triangle21);
    for Known {
        problem,
        moves: fewest,
        ..
    } in known.iter().chain(&known)
    {
        let (problem, fewest) = (*problem, *fewest);
        let switches = [
            Switch::Corners,
            Switch::Regions,
            Switch::Patterns,
            Switch::Symmetry,
        ];
        let options = switches
            .into_iter()
            .fold(tuned(1 << random.u32(19..24)), |options, switch| {
                options.with(switch, random.bool())
            });
        let mut search = lastpeg_search::start(problem, options);
        while search.outcome().is_none() {
            let (was_task, could_stop) = (search.has_task_next(), search.progress().may_stop());
            search.advance();
            let status = search.status();
            assert_is_true(
                problem,
                &Outcome::of_stopped(&status.progress, status.solution.clone()),
                fewest,
            );
            ended_by_a_beam_search +=
                usize::from(was_task && !could_stop && status.progress.may_stop());
        }
        assert_is_true(problem, &search.finish(), fewest);
        beam_expanded += usize::from(search.progress().beam_expanded > 0);
    }
    assert!(
        beam_expanded > 20 && ended_by_a_beam_search > 0,
        "{beam_expanded}, {ended_by_a_beam_search}"
    );
}

#[test]
fn the_holes_of_a_database_come_from_the_board() {
    let wiegleb = BoardId::Wiegleb.board();
    let on_a_corners_line = |hole: &Hole| [3, 5].contains(&hole.x()) || [3, 5].contains(&hole.y());
    let lines: Pegs = wiegleb.holes.iter().filter(on_a_corners_line).collect();
    let choices = PatternDatabase::choices(wiegleb, &wiegleb.symmetries);
    assert_eq!(choices[0], wiegleb.corners);
    assert!(choices.contains(&lines), "{lines}");
    let mut random = fastrand::Rng::with_seed(28);
    for _ in 0..100 {
        let board = shapes::random_board(&mut random);
        let choices = PatternDatabase::choices(board, &board.symmetries);
        assert_eq!(choices.last(), Some(&board.holes));
        assert!(
            choices
                .windows(2)
                .all(|pair| (pair[0] - pair[1]).is_empty() && pair[0] != pair[1])
        );
    }
}

#[test]
fn a_background_task_is_one_step_done_in_time_slices_that_report() {
    let mut search = lastpeg_search::start(Problem::standard(BoardId::English), tuned(1 << 30));
    let (mut filled, mut beam_expanded) = (Vec::new(), Vec::new());
    while search.outcome().is_none() {
        let (is_task, before) = (search.has_task_next(), search.status().clone());
        search.advance();
        match search.task_progress() {
            Some(TaskProgress::Patterns { holes, solved }) => filled.push((holes, solved)),
            Some(TaskProgress::BeamSearch { percent }) => beam_expanded.push(percent),
            None => {}
        }
        if is_task {
            assert_eq!(
                search.steps(),
                before.steps + u64::from(search.task_progress().is_none())
            );
            assert_eq!(search.progress().expanded, before.progress.expanded);
        }
    }
    assert!(
        filled.is_sorted() && filled.len() > 20 && filled.last().unwrap().1 > 1 << 18,
        "{:?}",
        filled.last()
    );
    assert!(beam_expanded.len() > 20, "{beam_expanded:?}");
}

#[test]
fn the_events_of_beam_searches_add_up_and_replay() {
    let (problem, options) = (problem("european", "-c1", "e1"), tuned(1 << 30));
    let mut search = lastpeg_search::start(problem, options);
    search.finish();
    let (mut run, mut from, mut beam_searches) = (Run::new(problem, options), 0, Vec::new());
    let marks = Marks::lines(&[Line::BeamSearch]);
    while let arrival = run.go(Goto::Next { from, marks })
        && arrival.found
    {
        from = arrival.step;
        beam_searches.push(run.frame(from));
    }
    let mut total = 0;
    for frame in &beam_searches {
        let Event::BeamSearch { nodes, found, .. } = frame.event else {
            panic!("{frame:?}")
        };
        total += nodes;
        assert_eq!(
            found.is_some(),
            frame.progress.best < run.frame(frame.step - 1).progress.best
        );
        assert_eq!(&run.frame(frame.step), frame);
    }
    assert!(beam_searches.len() > 1 && total == search.progress().beam_expanded);
}

/// Without one, the iteration at that cost would run only to find an example.
#[test]
fn beam_searches_find_a_shortest_win_on_wieglebs_board_long_before_its_proof() {
    for (start, finish, fewest) in [("-d1", "d4", 21), ("-d3", "g6", 20), ("-e3", "b6", 21)] {
        let mut search = lastpeg_search::start(problem("wiegleb", start, finish), tuned(64 << 20));
        while search.progress().best.0 > fewest {
            assert!(search.progress().expanded < 2_000_000, "{start}");
            let is_task = search.has_task_next();
            search.advance();
            assert!(is_task || search.progress().best.0 > fewest, "{start}");
        }
    }
}

#[test]
fn a_run_that_gives_up_on_wieglebs_board_has_a_win_to_show() {
    let known: Vec<Vec<&str>> = rows(include_str!("../data/wiegleb.tsv")).collect();
    assert_eq!(known.len(), 35);
    for row in known {
        let problem = problem(row[0], &format!("-{}", row[1]), row[2]);
        let outcome = lastpeg_search::start(problem, tuned(4 << 20)).finish();
        assert!(outcome.solution().is_some(), "{problem}: {outcome}");
        assert_is_true(problem, &outcome, row[3].parse().ok());
    }
}

#[cfg(all(feature = "cli", unix))]
#[test]
fn ctrl_c_gives_the_best_win_and_the_bound() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let mut child = Command::new(env!("CARGO_BIN_EXE_lastpeg"))
        .args("solve --tuned --json --board wiegleb --vacate d1 --finish d1 --threads 1".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(progress.any(|line| line.contains("at least") && line.contains("best win")));
    let kill = Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status();
    assert!(kill.unwrap().success());
    assert!(progress.any(|line| line.starts_with("Stopped.") && line.contains("-d1")));
    let output = child.wait_with_output().unwrap();
    let answer: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(
        [&answer["outcome"], &answer["reason"]],
        ["gave-up", "interrupted"]
    );
    assert!((16..22).contains(&answer["at_least"].as_u64().unwrap()));
    assert!(answer["best_found"].as_array().unwrap().len() >= 22);
}
