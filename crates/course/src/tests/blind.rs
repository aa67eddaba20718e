//! Checks the claims about the problem, and about the searches that have no heuristic.

use std::collections::BTreeSet;

use lastpeg_puzzle::thousands;
use lastpeg_search::{Event, Fate, NodeView};

use super::claims::{
    Claims, child, events, expansions, frame, held, is_repeat, iteration_sizes, moves, says,
};
use crate::runs::{BREADTH_FIRST, DEPTH_FIRST, ITERATIVE_DEEPENING, Puzzle, UNIFORM_COST};
use crate::{roads, search_tree};

pub fn check(c: &mut Claims) {
    let problem = Puzzle::First.problem();
    let tree = search_tree(problem);
    let states = tree.iter().flatten().filter(|node| !node.is_repeat).count();
    let optimum = moves(BREADTH_FIRST);
    match c.stop.topic {
        "states" => says!(c, "with {} pegs", problem.start().len()),
        "actions" => says!(c, "has {} legal jumps", tree[1].len()),
        "path-cost" => {
            let [same, other] = [22, 25].map(|step| child(&frame(BREADTH_FIRST, step)));
            let before = frame(BREADTH_FIRST, 22).node.unwrap().g;
            assert!(same.continued && !other.continued);
            says!(c, "first jump costs {}", other.g - before);
            says!(c, "that jump costs {}", same.g - before);
            says!(c, "makes g = {}", other.g);
            c.answer_is(same.g);
        }
        "state-space" => says!(c, "the {states} states"),
        "branching-factor" => {
            says!(c, "starts at {}", tree[1].len());
            says!(
                c,
                "had 10 children, how many nodes would there be at depth 6"
            );
            says!(
                c,
                "by 10, and {} levels make a million",
                1_000_000_u64.ilog10()
            );
            c.answer_is(thousands(10_u64.pow(6)));
        }
        "tree-search" => says!(
            c,
            "has {} nodes, but only {states} different",
            tree.concat().len()
        ),
        "open-list" => {
            assert_eq!(c.now().progress.expanded, 1);
            says!(c, "Its {} children", c.now().progress.frontier.forward);
        }
        "depth-first" => {
            assert_eq!(c.now().event, Event::Jumps { count: 0 });
            assert_eq!(c.now().node.unwrap().position, c.pointer().0);
            let deepest = c.candidates().iter().map(|each| each.pegs.len()).min();
            assert_eq!(deepest, c.then().node.map(|node| node.position.len()));
        }
        "optimal" => {
            says!(c, "add up to {} moves", c.now().best.unwrap().moves().len());
            says!(c, "done in {optimum}");
        }
        "big-o" => {
            says!(c, "has b = 10 children");
            for m in [2, 4, 6] {
                says!(c, "{m} {} {}", 10 * m, thousands(10_u64.pow(m)));
            }
        }
        "fewest-or-cheapest" => {
            let [direct, round @ ..] = roads::SHORT_CUT.roads else {
                panic!()
            };
            let [direct_cost, round_cost] =
                [&[*direct], round].map(|way| way.iter().flat_map(|road| road.2).sum::<u32>());
            assert_eq!((direct.0, direct.1, round.len()), (0, 3, 3));
            says!(c, "one action, and costs {direct_cost}");
            says!(c, "three actions, and costs {round_cost}");
            c.answer_is("The direct road");
        }
        "cost-bound" => {
            let costs: Vec<u32> = roads::CHAIN.roads.iter().flat_map(|road| road.2).collect();
            let (best, least) = (costs.iter().sum::<u32>(), costs.iter().min().unwrap());
            says!(
                c,
                "solution costs {best}, and that every action costs at least {least}"
            );
            says!(c, "{best} ÷ {least} = {} actions", costs.len());
            assert_eq!(
                roads::CHAIN.note,
                format!("best cost C* = {best}, least action cost ε = {least}")
            );
            says!(c, "go one deeper, so time and memory are O(b1 + C*/ε)");
        }
        "depth-first-cost" => {
            assert!(events(DEPTH_FIRST).iter().any(is_repeat));
            says!(c, "come to {} nodes", held(DEPTH_FIRST, &c.ending()));
        }
        "breadth-first" => assert_eq!(c.candidates()[0].pegs.len() + 1, problem.start().len()),
        "depth-and-cost" => {
            let costs = events(BREADTH_FIRST)
                .into_iter()
                .filter_map(|event| match event {
                    Event::Expand { position, g, .. } if position.len() == 6 => Some(g),
                    _ => None,
                });
            assert!(costs.collect::<BTreeSet<u8>>().len() > 1);
            assert_eq!(optimum, moves(UNIFORM_COST));
            says!(c, "has {} jumps", problem.jump_count());
        }
        "breadth-first-cost" => {
            let end = c.ending();
            assert_eq!(
                [end.progress.expanded, held(BREADTH_FIRST, &end)],
                [states as u64; 2]
            );
            says!(c, "all {states} states");
        }
        "uniform-cost" => {
            let [a, b, other] = &c.candidates()[..] else {
                panic!()
            };
            assert!(
                b.g == 1 && b.g < a.g.min(other.g) && b.pegs.len() + 2 == problem.start().len()
            );
        }
        "lower-bound" => {
            let now = c.now();
            let proved = now.progress.proved().0;
            assert!(now.waiting.unwrap().iter().all(|each| each.g >= proved) && now.best.is_none());
            says!(c, "g under {proved} has");
            says!(c, "at least {proved} moves");
        }
        "move-under-way" => {
            // Uniform-cost search expands these pegs twice in a row, and only once with a move under way.
            let [still, moving] = [56, 60].map(|step| frame(UNIFORM_COST, step).node.unwrap());
            let cost = |node: &NodeView| node.children[0].g - node.g;
            assert_eq!(
                (still.position, still.children[0].jump),
                (moving.position, moving.children[0].jump)
            );
            says!(c, "On the left it costs {}", cost(&moving));
            says!(c, "On the right it costs {}", cost(&still));
        }
        "uniform-cost-result" => {
            let progress = c.ending().progress;
            assert_eq!(progress.proved(), progress.best);
            let taken = events(UNIFORM_COST)
                .into_iter()
                .filter_map(|event| match event {
                    Event::Take { position, .. } => Some(position),
                    _ => None,
                });
            let circles = taken.collect::<BTreeSet<_>>().len();
            assert!(circles < states && (circles as u64) < progress.expanded);
            says!(
                c,
                "met at {optimum} moves, after {} expansions",
                progress.expanded
            );
        }
        "depth-limit" => {
            let next = frame(ITERATIVE_DEEPENING, c.now().step + 3);
            let [before, after] =
                [&c.now(), &next].map(|it| it.progress.iterations.last().unwrap().cutoff);
            assert!(c.now().waiting.unwrap().is_empty() && child(&c.now()).fate == Fate::Cut);
            assert_eq!(next.node.unwrap().position, problem.start());
            says!(c, "a limit, here {before}");
            says!(c, "the limit to {after}");
            c.answer_is("The start");
        }
        "iterative-deepening" => {
            assert!(iteration_sizes(ITERATIVE_DEEPENING).is_sorted());
            says!(
                c,
                "limit of {} failed and {1} succeeded, so {1} is",
                optimum - 1,
                c.ending().progress.best
            );
            says!(c, "has {} jumps", problem.jump_count());
        }
        "iterative-deepening-cost" => {
            let [own, other] = [ITERATIVE_DEEPENING, UNIFORM_COST].map(expansions);
            says!(
                c,
                "made {own} expansions, where uniform-cost search made {other}"
            );
            says!(c, "has 10 children");
            let within = |limit: u32| (0..=limit).map(|depth| 10_u64.pow(depth)).sum::<u64>();
            let (earlier, last) = ((1..4).map(within).sum::<u64>(), within(4));
            says!(
                c,
                "add up to {}, against {} for",
                thousands(earlier),
                thousands(last)
            );
            for limit in 1..=4 {
                says!(c, " {limit} {}", thousands(within(limit)));
            }
            c.answer_is(format!("{}%", 100 * earlier / last));
        }
        _ => {}
    }
}
