//! The engine's answers. The slowest rows are ignored unless asked for: `./x test native -- --ignored`.

use lastpeg_puzzle::{BoardId, Problem};
use lastpeg_search::{Bound, Fate, NodeStorage, Options, Outcome, Refutation, Switch, Variant};

use crate::support::*;

fn roomy(variant: Variant) -> Options {
    let mut options = Options::of(variant);
    options.memory = 8 << 30;
    options
}

fn check_problems(variant: Variant, wanted: impl Fn(&Known) -> bool) {
    let rows: Vec<Known> = known_problems().into_iter().filter(wanted).collect();
    assert!(!rows.is_empty());
    for known in rows {
        assert_solves(known.problem, roomy(variant), known.moves);
    }
}

fn is_quick(known: &Known) -> bool {
    known.problem.board_id() == BoardId::English || known.paper_nodes.unwrap_or(0) < 6_000_000
}

#[test]
fn every_variant_solves_every_known_position() {
    for known in known_positions() {
        for variant in Variant::ALL {
            let options = Options::of(variant).with(Switch::TypePrune, true);
            if variant.node_storage() == NodeStorage::Layers || known.problem.start().len() <= 13 {
                assert_solves(known.problem, options, known.moves);
            } else {
                assert_solves_or_gives_a_true_bound(known.problem, options, known.moves);
            }
        }
    }
}

#[test]
fn every_variant_solves_every_triangle() {
    for variant in Variant::ALL {
        // With no memory of where it has been, a stack takes too long on the larger triangle.
        check_problems(variant, |known| match variant.node_storage() {
            NodeStorage::Stack => known.problem.board_id() == BoardId::Triangle,
            _ => known.paper_nodes.is_none(),
        });
    }
}

#[test]
fn the_papers_algorithm_solves_the_english_and_the_easier_european_problems() {
    check_problems(Variant::Bidirectional, is_quick);
}

#[test]
fn the_tuned_variant_solves_the_english_and_the_easier_european_problems() {
    check_problems(Variant::Tuned, is_quick);
}

#[test]
#[ignore = "takes minutes"]
fn the_hardest_problems_are_solved() {
    check_problems(Variant::Tuned, |known| !is_quick(known));
    check_problems(Variant::Bidirectional, |known| !is_quick(known));
}

#[test]
fn the_standard_problems_take_no_more_nodes_than_in_the_paper() {
    for (board, moves, paper) in [
        (BoardId::English, 18, 3_900_000),
        (BoardId::European, 20, 5_840_000),
    ] {
        let search = assert_solves(Problem::standard(board), Options::default(), Some(moves));
        assert!(search.progress().expanded <= paper);
    }
}

#[test]
fn every_variant_agrees_with_exhaustive_search_with_each_switch_on_and_off() {
    let mut random = fastrand::Rng::with_seed(2012);
    let (mut solvable, mut symmetric) = (0, 0);
    let mut boards_won = std::collections::BTreeSet::new();
    for round in 0..600 {
        let problem = random_problem(&mut random, 14);
        let moves = Exhaustive::solve(problem);
        solvable += usize::from(moves.is_some());
        boards_won.extend(moves.map(|_| problem.board_id()));
        symmetric += usize::from(moves.is_some() && problem.symmetries().len() > 1);
        for variant in Variant::ALL {
            let options = random_switches(&mut random, variant);
            // Backward alone and unpruned, a dozen pegs can outgrow the usual budget.
            if variant == Variant::Backward && problem.start().len() > 9 {
                assert_solves_or_gives_a_true_bound(problem, options, moves);
            } else {
                assert_solves(problem, options, moves);
            }
        }
        for options in [Variant::Bidirectional, Variant::Tuned].map(Options::of) {
            assert_solves(problem, options, moves);
            assert_solves(
                problem,
                options.with(Switch::ALL[round % Switch::ALL.len()], false),
                moves,
            );
        }
    }
    assert_eq!(boards_won, BoardId::FAMILIAR.into());
    assert!(
        (200..550).contains(&solvable) && symmetric > 40,
        "{solvable}, {symmetric}"
    );
}

/// OEIS A112737.
#[test]
fn breadth_first_counts_the_reachable_positions_of_the_central_game() {
    let reachable = [
        1, 1, 2, 8, 39, 171, 719, 2757, 9751, 31312, 89927, 229614, 517854, 1022224, 1753737,
        2598215, 3312423, 3626632, 3413313, 2765623, 1930324, 1160977, 600372, 265865, 100565,
        32250, 8688, 1917, 348, 50, 7, 2,
    ];
    let english = Problem::standard(BoardId::English);
    let search = assert_solves(english, Options::of(Variant::BreadthFirst), Some(18));
    let layers = &search.progress().iterations[0].layers;
    assert_eq!(
        layers.iter().map(|l| l.nodes).collect::<Vec<_>>(),
        reachable
    );
    assert_eq!(search.progress().expanded, 23_475_688);
    for pair in layers.windows(2) {
        assert_eq!(pair[0].tally.fates[Fate::Kept], pair[1].nodes);
    }
}

#[test]
fn position_class_refuses_the_european_centre_without_searching() {
    let search = assert_solves(problem("european", "-d4", "d4"), Options::default(), None);
    assert!(matches!(
        search.outcome(),
        Some(Outcome::Unsolvable(Refutation::PositionClass(_)))
    ));
    assert_eq!(search.progress().expanded, 0);
}

#[test]
fn positions_with_nothing_to_search_get_their_own_verdicts() {
    for options in Variant::ALL.map(Options::of) {
        let verdict =
            |pegs| lastpeg_search::start(problem("english", pegs, "d4"), options).finish();
        assert_eq!(verdict("d4").moves(), Some(0));
        assert!(verdict("d4").to_string().starts_with("Already solved"));
        assert_eq!(verdict("d1"), Outcome::Unsolvable(Refutation::NoJump));
        assert_eq!(verdict("d1,a4,g4"), Outcome::Unsolvable(Refutation::NoJump));
    }
}

#[test]
fn running_out_of_memory_gives_up_with_true_bounds() {
    let english = Problem::standard(BoardId::English);
    // A stack never runs out, and greedy search wins first.
    let hungry =
        |each: &Options| each.is_optimal() && each.variant().node_storage() != NodeStorage::Stack;
    for mut options in Variant::ALL.map(Options::of).into_iter().filter(hungry) {
        options.memory = 300_000;
        let mut search = lastpeg_search::start(english, options);
        let outcome = search.finish();
        let Outcome::GaveUp {
            at_least,
            best,
            early: false,
            out_of_nodes: false,
        } = &outcome
        else {
            panic!("{outcome:?}");
        };
        assert_eq!(Bound(*at_least), search.progress().proved());
        assert_eq!(*at_least >= 12, !options.variant().is_blind());
        assert!(*at_least <= 18 && best.as_ref().is_none_or(|b| b.moves().len() >= 18));
        assert!(!outcome.to_string().to_lowercase().contains("unsolvable"));
    }
}

#[test]
fn results_do_not_depend_on_the_number_of_threads() {
    for (variant, memory) in [
        (Variant::Bidirectional, 1 << 30),
        (Variant::Tuned, 1 << 30),
        (Variant::Forward, 8 << 20),
    ] {
        let run = |threads| {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap();
            let mut options = Options::of(variant);
            options.memory = memory;
            let mut search = lastpeg_search::start(Problem::standard(BoardId::English), options);
            (
                pool.install(|| search.finish()),
                search.steps(),
                search.progress().clone(),
            )
        };
        assert_eq!(run(1), run(5));
    }
}

#[test]
fn the_published_node_counts_are_the_engines() {
    let rows: Vec<Vec<&str>> = rows(include_str!("../../docs/nodes.tsv")).collect();
    assert_eq!(rows.len(), 35);
    for variant in [Variant::Bidirectional, Variant::Tuned] {
        let column = if variant == Variant::Tuned { 6 } else { 5 };
        let nodes = |row: &Vec<&str>| row[column].parse::<u64>().unwrap();
        let mut quickest = rows.clone();
        quickest.sort_by_key(nodes);
        for row in &quickest[..5] {
            let problem = problem(row[0], &format!("-{}", row[1]), row[2]);
            let search = assert_solves(problem, Options::of(variant), row[3].parse().ok());
            assert_eq!(
                search.progress().expanded,
                nodes(row),
                "run ./x bench --all"
            );
        }
    }
}
