//! The heuristic and the pagodas, against exhaustive search.

use std::collections::BTreeSet;

use lastpeg_kernel::{PagodaChoice, PatternBuild};
use lastpeg_links::ToQuery;
use lastpeg_puzzle::{Board, BoardId, Finish, Hole, Jump, Pegs, Problem};
use lastpeg_theory::{Heuristic, Pagoda, PegType, Regions, Side, Terms, goals};

use crate::support::*;

fn steps(board: &Board, side: Side, pegs: Pegs) -> Vec<Jump> {
    let can_undo = |jump: &Jump| jump.reversed().is_legal(jump.toggle(pegs));
    match side {
        Side::Forward => board.legal_jumps(pegs).collect(),
        Side::Backward => board.jumps.iter().copied().filter(can_undo).collect(),
    }
}

/// Everywhere that the move of the peg on `at` can end, including at once.
fn endings(board: &Board, side: Side, pegs: Pegs, at: Hole, found: &mut BTreeSet<(Pegs, Hole)>) {
    if found.insert((pegs, at)) {
        for jump in steps(board, side, pegs).iter().filter(|j| j.from == at) {
            endings(board, side, jump.toggle(pegs), jump.to, found);
        }
    }
}

fn random_terms(random: &mut fastrand::Rng) -> Terms {
    let [corners, peg_types, regions] = [(); 3].map(|()| random.u8(..4) > 0);
    Terms {
        corners,
        peg_types,
        regions,
    }
}

#[test]
fn no_whole_move_lowers_h_by_more_than_one_nor_below_its_value_in_mid_move() {
    let mut random = fastrand::Rng::with_seed(1962);
    for round in 0..1000 {
        let board = match round {
            ..400 => BoardId::FAMILIAR[round % BoardId::FAMILIAR.len()].board(),
            _ => shapes::random_board(&mut random),
        };
        let [vacancy, last] = [(); 2].map(|()| pick(&mut random, board.holes.iter()).unwrap());
        let finish = if round < 400 {
            last.into()
        } else {
            shapes::random_finish(&mut random, board)
        };
        // The middle hole keeps the board's symmetries.
        let vacancy = if round >= 800 {
            board.standard_vacancy
        } else {
            vacancy
        };
        let problem = Problem::new(board.id, board.holes.without(vacancy), finish).unwrap();
        let side = Side::BOTH[round % 2];
        let heuristic = Heuristic::new(problem, side, random_terms(&mut random));
        let h = |pegs, moving| heuristic.estimate(pegs, moving).h;
        let density = random.u8(2..9);
        let pegs: Pegs = board
            .holes
            .iter()
            .filter(|_| random.u8(..10) < density)
            .collect();
        for jump in steps(board, side, pegs) {
            let (child, mut ends) = (jump.toggle(pegs), BTreeSet::new());
            endings(board, side, child, jump.to, &mut ends);
            for (end, _) in ends {
                assert!(h(pegs, None) <= h(end, None) + 1, "{side} {pegs} to {end}");
                assert!(
                    h(child, Some(jump.to)) <= h(end, None),
                    "{side} {child} to {end}"
                );
            }
        }
        for symmetry in problem.symmetries() {
            assert_eq!(h(symmetry.pegs(pegs), None), h(pegs, None));
        }
    }
}

#[test]
fn h_never_exceeds_the_true_cost() {
    let mut random = fastrand::Rng::with_seed(1968);
    let mut checked = 0;
    for make in problem_makers(200, 400) {
        let problem = make(&mut random, 14);
        let board = problem.board();
        let [forward, backward] = Side::BOTH.map(|side| Heuristic::new(problem, side, Terms::ALL));
        let mut to_goal = Exhaustive::new(board, problem.finish());
        let (mut pegs, mut moving) = (problem.start(), None);
        loop {
            if let Some(cost) = to_goal.cost(pegs, moving) {
                assert!(usize::from(forward.estimate(pegs, moving).h) <= cost);
                checked += 1;
            }
            let from_start = Exhaustive::new(board, Finish::On(pegs))
                .cost(problem.start(), None)
                .unwrap();
            assert!(usize::from(backward.estimate(pegs, None).h) <= from_start);
            let Some(jump) = pick(&mut random, board.legal_jumps(pegs)) else {
                break;
            };
            (pegs, moving) = (jump.toggle(pegs), Some(jump.to));
        }
    }
    assert!(checked > 200);
}

#[test]
fn a_pattern_database_never_exceeds_the_true_cost_and_is_exact_over_a_whole_board() {
    let mut random = fastrand::Rng::with_seed(1998);
    let (mut checked, mut exact) = (0, 0);
    for make in problem_makers(150, 150) {
        let problem = make(&mut random, 14);
        let board = problem.board();
        let mut holes: Vec<Hole> = board.holes.iter().collect();
        random.shuffle(&mut holes);
        let holes: Pegs = holes.into_iter().take(15).collect();
        let database = PatternBuild::new(problem, holes).finish();
        let mut to_goal = Exhaustive::new(board, problem.finish());
        let (mut pegs, mut moving) = (problem.start(), None);
        while let Some(cost) = to_goal.cost(pegs, moving) {
            let bound = usize::from(database.term(pegs, moving).moves);
            assert!(
                bound <= cost && (holes != board.holes || bound == cost),
                "{pegs} in {holes}"
            );
            checked += 1;
            exact += usize::from(holes == board.holes);
            let wins = |jump: &Jump| to_goal.cost(jump.toggle(pegs), None).is_some();
            let Some(jump) = pick(&mut random, board.legal_jumps(pegs).filter(wins)) else {
                break;
            };
            (pegs, moving) = (jump.toggle(pegs), Some(jump.to));
        }
    }
    assert!(checked > 300 && exact > 50, "{checked}, {exact}");
}

#[test]
fn the_central_game_starts_at_eight_corners_and_four_regions() {
    let problem = Problem::standard(BoardId::English);
    for side in Side::BOTH {
        let estimate =
            Heuristic::new(problem, side, Terms::ALL).estimate(side.roots(problem)[0], None);
        assert_eq!((estimate.corner_moves, estimate.type_moves), (8, 3));
        assert_eq!((estimate.regions.len(), estimate.h), (4, 12));
    }
    let corner_type = PegType::of(problem.board().hole("c1").unwrap());
    assert_eq!(corner_type.most_captured(problem.board()), 4);
}

#[test]
fn no_jump_from_outside_can_break_a_full_region() {
    let counts = BoardId::FAMILIAR.map(|id| Regions::of(id.board()).all.len());
    assert_eq!(counts, [16, 12, 6, 9, 12]);
    let mut random = fastrand::Rng::with_seed(1);
    let drawn = (0..100).map(|_| shapes::random_board(&mut random).id);
    for id in BoardId::NAMED.into_iter().chain(drawn) {
        for region in Regions::of(id.board()).all {
            for jump in id.board().jumps.iter().filter(|j| region.contains(j.over)) {
                assert!(region.contains(jump.from) || region.contains(jump.to));
            }
        }
    }
}

#[test]
fn a_pagoda_refutes_only_what_is_unsolvable() {
    let mut random = fastrand::Rng::with_seed(1982);
    let mut refuted = 0;
    for make in problem_makers(300, 300) {
        let problem = make(&mut random, 14);
        if let Some(pagoda) = Pagoda::refuting(problem.board(), problem.start(), &goals(problem)) {
            assert!(pagoda.sum(problem.start()) < pagoda.least_sum(&goals(problem)));
            assert_eq!(Exhaustive::solve(problem), None, "{}", problem.query());
            refuted += 1;
        }
    }
    assert!(refuted > 30, "{refuted}");
}

#[test]
fn weights_that_a_jump_can_raise_are_refused() {
    let board = BoardId::English.board();
    assert_eq!(Pagoda::new(board, [(board.standard_vacancy, 1)]), None);
    assert!(Pagoda::new(board, board.holes.iter().map(|hole| (hole, 1))).is_some());
}

#[test]
fn chosen_pagodas_come_with_their_images() {
    for problem in BoardId::FAMILIAR.map(Problem::standard) {
        let chosen = PagodaChoice {
            most: 16,
            sample: 32,
            programs: 4,
        }
        .choose(problem);
        assert!((1..=16).contains(&chosen.len()), "{problem}");
        for (pagoda, symmetry) in chosen
            .iter()
            .flat_map(|p| problem.symmetries().into_iter().map(move |s| (p, s)))
        {
            assert!(chosen.contains(&pagoda.image(problem.board(), symmetry)));
        }
    }
}
