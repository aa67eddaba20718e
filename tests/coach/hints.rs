//! Hints against known verdicts and against plain exhaustive search.
//!
//! `hints.tsv` holds seeded positions, each settled by exhaustive search to every hole of its class.
//! `hints-early.tsv` holds harder ones, settled by a separate prototype of the hint search.

use std::collections::HashMap;
use std::time::Duration;

use lastpeg_advice::{Advice, AdviceSearch, Hint, JumpVerdict, Question, Retreat, Verdict, Wins};
use lastpeg_puzzle::{Board, BoardId, Game, Pegs, Problem, ProblemText};
use lastpeg_search::Proof;
use lastpeg_theory::{Pagoda, goals, refuting_colouring};

use crate::support::{Exhaustive, shapes};

fn hint(problem: Problem) -> Hint {
    Hint::find(problem, Duration::MAX, &mut Wins::default())
}

fn ask(question: Question) -> Advice {
    let mut advice_search = AdviceSearch::new(question);
    assert!(advice_search.work_for(Duration::MAX, &mut Wins::default()));
    advice_search.advice()
}

/// The line and the proof must bear the verdict out.
fn check_evidence(problem: Problem, hint: &Hint) {
    let (board, start, goal) = (problem.board(), problem.start(), problem.finish());
    let end = board.play(start, &hint.line).expect("a legal line");
    match hint.verdict {
        Verdict::Goal => assert!(goal.is_met_by(end)),
        Verdict::Elsewhere => assert!(end.len() == 1 && !goal.is_met_by(end)),
        Verdict::Lost | Verdict::Unknown => assert!(hint.line.is_empty()),
    }
    match &hint.proof {
        None => assert_eq!(hint.verdict, Verdict::Goal),
        Some(Proof::Class(colouring)) => assert_eq!(refuting_colouring(problem), Some(*colouring)),
        Some(Proof::Exhausted(positions)) => assert!(*positions > 0),
        Some(Proof::Pagoda(pagoda)) => {
            let weights = board
                .holes
                .iter()
                .map(|hole| (hole, pagoda.weight(hole) as i16));
            assert!(
                Pagoda::new(board, weights).is_some()
                    && pagoda.sum(start) < pagoda.least_sum(&goals(problem))
            );
        }
    }
}

/// Every hole on which the last peg can end up.
fn finishes(board: &Board, pegs: Pegs, known: &mut HashMap<Pegs, Pegs>) -> Pegs {
    if pegs.len() == 1 {
        return pegs;
    }
    if let Some(&holes) = known.get(&pegs) {
        return holes;
    }
    let jumps = board.legal_jumps(pegs);
    let holes = jumps.fold(Pegs::NONE, |all, jump| {
        all | finishes(board, jump.toggle(pegs), known)
    });
    known.insert(pegs, holes);
    holes
}

/// Un-jumps from one peg, so that many of the positions can be won.
fn random_endgame(board: &Board, random: &mut fastrand::Rng) -> Problem {
    let holes: Vec<_> = board.holes.iter().collect();
    let finish = *random.choice(&holes).unwrap();
    let mut pegs = Pegs::only(finish);
    for _ in 0..random.usize(0..12) {
        let unjumps: Vec<_> = board
            .jumps
            .iter()
            .filter(|jump| jump.is_legal(jump.toggle(pegs)))
            .collect();
        pegs = random
            .choice(unjumps)
            .map_or(pegs, |jump| jump.toggle(pegs));
    }
    Problem::new(board.id, pegs, finish).unwrap()
}

#[test]
fn every_known_position_gets_its_verdict() {
    let tables = [
        include_str!("../data/hints.tsv"),
        include_str!("../data/hints-early.tsv"),
    ];
    let rows: Vec<&str> = tables
        .iter()
        .flat_map(|table| table.lines().skip(1))
        .collect();
    assert_eq!(rows.len(), 167);
    for row in rows {
        let fields: Vec<&str> = row.split('\t').collect();
        let text = ProblemText {
            board: Some(fields[0]),
            pegs: Some(fields[1]),
            finish: Some(fields[2]),
            ..ProblemText::default()
        };
        let problem = text.parse(BoardId::English).unwrap();
        let hint = hint(problem);
        assert_eq!(hint.verdict.name(), fields[3], "{row}");
        check_evidence(problem, &hint);
    }
}

#[test]
fn following_hints_wins_every_opening_with_or_without_memory() {
    for id in BoardId::NAMED {
        let mut wins = Wins::default();
        for remembers in [true, false] {
            let mut game = Game::new(Problem::standard(id));
            while game.rating().is_none() {
                if !remembers {
                    wins = Wins::default();
                }
                let hint = Hint::find(game.remaining(), Duration::MAX, &mut wins);
                assert!(game.jump(hint.line[0]));
            }
            assert_eq!(game.pegs(), game.problem().finish().holes(), "{id}");
        }
    }
}

#[test]
fn hints_the_coach_and_retreats_agree_with_exhaustive_search() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut verdicts = Vec::new();
    for id in BoardId::FAMILIAR.repeat(60) {
        let (board, known) = (id.board(), &mut HashMap::new());
        let mut game = Game::new(random_endgame(board, &mut random));
        let goal = game.problem().finish().holes().single().unwrap();
        let mut last_winnable = 0;
        for made in 1..=random.usize(0..4) {
            random
                .choice(game.legal_jumps())
                .map(|jump| game.jump(jump));
            if finishes(board, game.pegs(), known).contains(goal) {
                last_winnable = made.min(game.made().len());
            }
        }
        let problem = game.remaining();
        let hint = hint(problem);
        let expected = match finishes(board, game.pegs(), known) {
            holes if holes.contains(goal) => Verdict::Goal,
            Pegs::NONE => Verdict::Lost,
            _ => Verdict::Elsewhere,
        };
        assert_eq!(hint.verdict, expected, "{problem:?}");
        check_evidence(problem, &hint);
        verdicts.push(expected);

        let jump_verdicts = game.legal_jumps().into_iter().map(|jump| {
            let is_safe = finishes(board, jump.toggle(game.pegs()), known).contains(goal);
            (
                jump,
                if is_safe {
                    JumpVerdict::Safe
                } else {
                    JumpVerdict::Losing
                },
            )
        });
        assert_eq!(
            ask(Question::Coach(problem)),
            Advice::Coach(jump_verdicts.collect())
        );
        let retreat = Retreat {
            last_winnable: Some(last_winnable),
            first_lost: (expected != Verdict::Goal).then_some(last_winnable + 1),
        };
        assert_eq!(ask(Question::Retreat(game)), Advice::Retreat(retreat));
    }
    for verdict in [Verdict::Goal, Verdict::Elsewhere, Verdict::Lost] {
        assert!(verdicts.contains(&verdict), "no position was {verdict:?}");
    }
}

#[test]
fn hints_and_the_coach_agree_with_exhaustive_search_on_any_shape_and_goal() {
    let mut random = fastrand::Rng::with_seed(1779);
    let mut verdicts = HashMap::new();
    for _ in 0..400 {
        let problem = shapes::random_problem(&mut random, 12);
        let (board, start, finish) = (problem.board(), problem.start(), problem.finish());
        let mut exhaustive = Exhaustive::new(board, finish);
        let expected = match exhaustive.cost(start, None) {
            Some(_) => Verdict::Goal,
            None if finish.is_pattern()
                || finishes(board, start, &mut HashMap::new()).is_empty() =>
            {
                Verdict::Lost
            }
            None => Verdict::Elsewhere,
        };
        let hint = hint(problem);
        assert_eq!(hint.verdict, expected, "{problem:?}");
        check_evidence(problem, &hint);
        *verdicts.entry(expected.name()).or_insert(0) += 1;
        let Advice::Coach(marks) = ask(Question::Coach(problem)) else {
            panic!()
        };
        assert_eq!(marks.len(), board.legal_jumps(start).count());
        for (jump, jump_verdict) in marks {
            let is_safe = exhaustive.cost(jump.toggle(start), None).is_some();
            assert_eq!(
                jump_verdict,
                if is_safe {
                    JumpVerdict::Safe
                } else {
                    JumpVerdict::Losing
                },
                "{problem:?}"
            );
        }
    }
    assert!(verdicts.len() == 3 && verdicts["lost"] > 40, "{verdicts:?}");
}

#[test]
fn hints_win_the_european_centre_to_two_pegs() {
    let problem = Problem::european_centre();
    let hint = hint(problem);
    assert_eq!(hint.verdict, Verdict::Goal);
    check_evidence(problem, &hint);
    assert_eq!(
        Game::after(problem, hint.line).unwrap().pegs().to_string(),
        "a4,g4"
    );
}

#[test]
fn with_no_time_nothing_is_claimed() {
    let hint = Hint::find(
        Problem::standard(BoardId::Diamond),
        Duration::ZERO,
        &mut Wins::default(),
    );
    assert_eq!(
        (hint.verdict, hint.line.len(), hint.proof),
        (Verdict::Unknown, 0, None)
    );
}

#[test]
fn the_european_centre_is_lost_by_position_class() {
    let text = ProblemText {
        vacate: Some("d4"),
        finish: Some("d4"),
        ..ProblemText::default()
    };
    let hint = hint(text.parse(BoardId::European).unwrap());
    assert_eq!(hint.verdict, Verdict::Lost);
    assert!(matches!(hint.proof, Some(Proof::Class(_))));
}
