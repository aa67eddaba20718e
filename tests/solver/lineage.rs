//! The searches that take a node at a time, and what a broken h does to them.

use std::collections::BTreeSet;

use lastpeg_puzzle::{BoardId, Problem};
use lastpeg_replay::Run;
use lastpeg_search::{Event, Fate, Options, Outcome, Progress, Switch, Variant, Weight};

use crate::support::*;

fn total(progress: &Progress, fate: Fate) -> u64 {
    progress
        .iterations
        .iter()
        .map(|each| each.tally().fates[fate])
        .sum()
}

#[test]
fn a_patchy_h_keeps_the_answer_and_a_consistent_one_expands_no_node_twice() {
    let mut random = fastrand::Rng::with_seed(1968);
    let mut reopened = 0;
    for _ in 0..300 {
        let problem = random_problem(&mut random, 13);
        let moves = Exhaustive::solve(problem);
        let usual = random_switches(&mut random, Variant::AStar).with(Switch::Patchy, false);
        let reopenings = |options| {
            total(
                assert_solves(problem, options, moves).progress(),
                Fate::Reopened,
            )
        };
        reopened += reopenings(usual.with(Switch::Patchy, true));
        assert_eq!(
            reopenings(usual.with(Switch::PegTypes, false)),
            0,
            "{problem}"
        );

        // The term for peg types is consistent only over whole moves.
        let (mut run, mut between_moves) = (Run::new(problem, usual), BTreeSet::new());
        for event in (0..).map_while(|step| run.event(step)) {
            if let Event::Take {
                position, landed, ..
            } = event
            {
                assert!(
                    !landed.is_empty() || between_moves.insert(position),
                    "{problem}"
                );
            }
        }
    }
    assert!(reopened > 0);
}

#[test]
fn a_weighted_win_is_found_and_within_its_weight_of_the_optimum() {
    let mut random = fastrand::Rng::with_seed(1970);
    let mut longer = 0;
    for _ in 0..300 {
        let problem = random_problem(&mut random, 12);
        let moves = Exhaustive::solve(problem);
        for variant in [Variant::AStar, Variant::IdaStar] {
            for weight in [0.0, 0.5, 1.5, 3.0] {
                let options = Options::of(variant)
                    .weighted(weight.to_string().parse().unwrap())
                    .unwrap();
                let search = assert_solves(problem, options, moves);
                if let (Some(Outcome::Found(win)), Some(fewest)) = (search.outcome(), moves) {
                    assert!(
                        weight > 1.0 && win.moves().len() as f64 <= (weight * fewest as f64).ceil()
                    );
                    longer += usize::from(win.moves().len() > fewest);
                }
            }
        }
    }
    assert!(longer > 0);
}

#[test]
fn a_weight_is_read_as_it_is_written_or_refused() {
    for text in ["0", "1", "1.5", "1.25", "10"] {
        assert_eq!(text.parse::<Weight>().unwrap().to_string(), text);
    }
    for text in ["", "-1", "10.5", "1.234", "NaN", "inf", "heavy"] {
        assert!(text.parse::<Weight>().is_err(), "{text}");
    }
    assert!(Options::default().weighted("2".parse().unwrap()).is_err());
}

#[test]
fn a_limit_on_nodes_gives_up_with_a_true_bound() {
    for mut options in Variant::ALL.map(Options::of) {
        options.nodes = Some(20);
        let mut search = lastpeg_search::start(Problem::standard(BoardId::English), options);
        let outcome = search.finish();
        assert!(
            matches!(
                outcome,
                Outcome::GaveUp {
                    at_least: ..=18,
                    out_of_nodes: true,
                    ..
                }
            ),
            "{outcome:?}"
        );
        assert_eq!(search.progress().expanded, 20, "{}", options.variant());
    }
}

#[test]
fn stepping_is_refused_past_its_limit() {
    let mut options = Options::of(Variant::AStar);
    assert_eq!(
        options.for_stepping().unwrap().nodes,
        Some(Options::MOST_STEPPED)
    );
    options.nodes = Some(Options::MOST_STEPPED + 1);
    assert!(
        options
            .for_stepping()
            .unwrap_err()
            .contains("50,000 expansions, not 50,001")
    );
    assert_eq!(Options::default().for_stepping(), Ok(Options::default()));
}

#[test]
fn the_courses_figures_for_the_full_board_are_measured() {
    let course: String = lastpeg_course::stops().map(|stop| stop.words).collect();
    let says = |phrase: &str| assert!(course.contains(phrase), "{phrase}");
    let english = Problem::standard(BoardId::English);
    let solved = |variant| {
        assert_solves(english, Options::of(variant), Some(18))
            .progress()
            .clone()
    };

    assert_eq!(solved(Variant::BreadthFirst).expanded / 1_000_000, 23);
    says("it expands over 23 million");

    let (a_star, forward) = (solved(Variant::AStar), solved(Variant::Forward));
    assert!((350..450).contains(&(a_star.peak_bytes() >> 20)) && forward.peak_bytes() < 50 << 20);
    says("comes to over 350 MiB");
    says("needs under 50 MiB, where A* needed over 350");

    let last = forward.iterations.last().unwrap().tally().expanded;
    let share = (100.0 * last as f64 / forward.expanded as f64).round();
    says(&format!("that last iteration is {share}% of the work"));

    let mut options = Options::of(Variant::IdaStar);
    options.nodes = Some(20_000_000);
    let outcome = lastpeg_search::start(english, options).finish();
    assert!(matches!(
        outcome,
        Outcome::GaveUp {
            out_of_nodes: true,
            ..
        }
    ));
    says("still not done after 20 million");
    assert_eq!(course.matches("n the full board").count(), 5);
}
