//! Checks the claims about IDA*, BFIDA* and the bidirectional search.

use std::collections::BTreeSet;

use lastpeg_search::{Event, Evidence, Fate};
use lastpeg_theory::Side;

use super::claims::{
    Claims, child, end, events, expansions, frame, held, is_repeat, iteration_sizes, says,
};
use crate::runs::{A_STAR, BACKWARD, BFIDA_STAR, BOTH_ENDS, CourseRun, FORWARD, IDA_STAR, PRUNED};

/// Returns each iteration's expansions, as positions.
fn iterations(run: CourseRun) -> Vec<Vec<lastpeg_puzzle::Pegs>> {
    let mut all: Vec<Vec<_>> = Vec::new();
    for event in events(run) {
        match event {
            Event::Iteration { .. } => all.push(Vec::new()),
            Event::Take { position, .. } | Event::Expand { position, .. } => {
                all.last_mut().unwrap().push(position)
            }
            _ => {}
        }
    }
    all
}

pub fn check(c: &mut Claims) {
    match c.stop.topic {
        "ida-star" => {
            let (next, cutoff) = (child(&c.then()), c.now().progress.iterations[0].cutoff);
            assert_eq!(
                (next.position, next.fate, c.then().step),
                (c.pointer().0, Fate::Cut, c.now().step + 1)
            );
            says!(c, "own f, which is {cutoff}");
            says!(c, "g = {}, h = {}", next.g, next.estimate.h);
            says!(
                c,
                "f is {}, which is over the cutoff of {cutoff}",
                next.g + next.estimate.h
            );
            c.answer_is("It is cut");
        }
        "failed-iteration" => {
            let Event::IterationEnd { next, .. } = c.now().event else {
                panic!()
            };
            says!(
                c,
                "takes {} moves or fewer",
                c.now().progress.iterations[0].cutoff
            );
            says!(c, "among them, which is {next}");
        }
        "repeats" => {
            assert!(is_repeat(&c.now().event));
            assert_eq!(c.now().node.unwrap().position, c.pointer().0);
        }
        "ida-star-iterations" => {
            let painted = iterations(IDA_STAR);
            assert!(painted.is_sorted_by(|last, next| last.iter().all(|each| next.contains(each))));
            let most = (0..c.ending().step)
                .map(|step| held(IDA_STAR, &frame(IDA_STAR, step)))
                .max();
            says!(
                c,
                "made {} expansions, where A* made {}",
                expansions(IDA_STAR),
                expansions(A_STAR)
            );
            says!(
                c,
                "more than {} nodes, where A* held {}",
                most.unwrap(),
                held(A_STAR, &end(A_STAR))
            );
        }
        "bfida-star" => {
            let next = child(&c.then());
            assert_eq!(
                (next.position, next.fate, c.then().step),
                (c.pointer().0, Fate::Duplicate, c.now().step + 1)
            );
            c.answer_is("Once");
        }
        "no-repeats" => {
            assert!(
                iterations(BFIDA_STAR)
                    .iter()
                    .all(|each| BTreeSet::from_iter(each).len() == each.len())
            );
            says!(
                c,
                "makes {} expansions where IDA* made {}",
                expansions(BFIDA_STAR),
                expansions(IDA_STAR)
            );
        }
        "pagoda" => {
            let Some(Evidence::Pagoda(pagoda, violation)) = child(&c.now()).evidence else {
                panic!()
            };
            let problem = PRUNED.puzzle.problem();
            let mut jumps = problem.board().jumps.iter();
            assert!(
                jumps.all(|jump| pagoda.weight(jump.from) + pagoda.weight(jump.over)
                    >= pagoda.weight(jump.to))
            );
            assert!(
                violation.sum < violation.limit
                    && violation.limit == pagoda.sum(problem.finish().holes())
            );
        }
        "last-iteration" => {
            let [first, second, last] = iteration_sizes(PRUNED)[..] else {
                panic!()
            };
            assert!(last > second && expansions(PRUNED) < expansions(BFIDA_STAR));
            says!(c, "take {first}, {second} and {last} expansions");
            says!(
                c,
                "proved that {} moves",
                c.ending().progress.iterations[1].next.unwrap()
            );
        }
        "second-puzzle" => says!(c, "with {} pegs", BOTH_ENDS.puzzle.problem().start().len()),
        "backward" => says!(c, "half the depth, that is O(bd/2)"),
        "paper-frontier" => {
            let Event::IterationEnd { frontier, .. } = c.now().event else {
                panic!()
            };
            says!(c, "their {frontier} parents have halos");
        }
        "whose-turn" => {
            let sizes = c.now().progress.latest_sizes();
            let sides: Vec<_> = c
                .then()
                .progress
                .iterations
                .iter()
                .filter_map(|each| each.side)
                .collect();
            assert_eq!(c.now().progress.iterations.len(), 2);
            assert_eq!(sides, [Side::Forward, Side::Backward, Side::Backward]);
            says!(
                c,
                "took {} expansions, and the backward side’s took {}",
                sizes.forward,
                sizes.backward
            );
            c.answer_is("Backward");
        }
        "sides-meet" => {
            let (Event::Meet { join, .. }, progress) = (c.now().event, c.now().progress) else {
                panic!()
            };
            assert!(progress.side == Some(Side::Backward) && !progress.may_stop());
            says!(
                c,
                "Its {} moves and the forward side’s {} join into a solution in {}",
                join.g.backward,
                join.g.forward,
                join.cost
            );
            says!(
                c,
                "found {}, but has proved only that {} are needed",
                progress.best,
                progress.proved()
            );
            says!(
                c,
                "find a solution in {}",
                progress.cutoffs.backward.unwrap()
            );
            c.answer_is("No");
        }
        "proof-from-either-end" => {
            let progress = c.now().progress;
            assert!(progress.may_stop() && progress.expanded == expansions(BOTH_ENDS));
            assert!(
                progress
                    .iterations
                    .iter()
                    .all(|each| each.cutoff < progress.best)
            );
            says!(
                c,
                "within {} moves",
                progress.iterations.last().unwrap().cutoff
            );
            says!(
                c,
                "at least {} are needed, and a solution in {} is",
                progress.proved(),
                progress.best
            );
            says!(c, "a cutoff of {}", progress.best);
        }
        "both-ends" => {
            let [forward, backward, both] = [FORWARD, BACKWARD, BOTH_ENDS].map(expansions);
            says!(
                c,
                "makes {forward} expansions going forward, and {backward} going backward. From both ends it makes {both}"
            );
        }
        _ => {}
    }
}

#[test]
fn both_ends_beats_either_end_with_the_same_switches_and_has_two_real_frontiers() {
    for one_sided in [FORWARD, BACKWARD] {
        assert_eq!(
            (one_sided.puzzle, one_sided.on),
            (BOTH_ENDS.puzzle, BOTH_ENDS.on)
        );
        assert!(3 * expansions(BOTH_ENDS) < 2 * expansions(one_sided));
    }
    let frontiers = end(BOTH_ENDS).progress.frontier;
    assert!(frontiers.forward >= 3 && frontiers.backward >= 3);
}
