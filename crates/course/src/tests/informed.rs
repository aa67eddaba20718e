//! Checks the claims about greedy search, A*, and the heuristics that they use.

use lastpeg_kernel::PatternBuild;
use lastpeg_puzzle::Pegs;
use lastpeg_search::{Bound, ChildView, Event, Fate};
use lastpeg_theory::{Heuristic, PatternDatabase, PegType, Side};

use super::claims::{Claims, child, end, expansions, frame, held, moves, says};
use crate::runs::{
    A_STAR, A_STAR_WITH_GOLD, CourseRun, GREEDY, Puzzle, TRIANGLE, UNIFORM_COST, WEIGHTED,
};
use crate::{Picture, StateGraph};

fn heuristic(run: CourseRun) -> Heuristic {
    Heuristic::new(run.puzzle.problem(), Side::Forward, run.options().terms())
}

pub fn check(c: &mut Claims) {
    let problem = Puzzle::First.problem();
    let (board, start) = (problem.board(), problem.start());
    let corners = start & board.corners;
    let gold = PegType::of(corners.iter().next().unwrap());
    let h_of = |run| heuristic(run).estimate(start, None).h;
    match c.stop.topic {
        "heuristic" => {
            assert!(board.jumps.iter().all(|jump| !corners.contains(jump.over)));
            says!(c, "the {} ringed pegs", corners.len());
            says!(c, "At least {} moves", h_of(GREEDY));
            says!(c, "here h = {}", h_of(GREEDY));
        }
        "child-h" => {
            let children = frame(GREEDY, 7).node.unwrap().children;
            let counts =
                |child: &ChildView| ((child.position & board.corners).len(), child.estimate.h);
            assert_eq!(
                children.iter().map(counts).collect::<Vec<_>>(),
                [(2, 1), (3, 3), (2, 2), (2, 2)]
            );
            says!(c, "goes up to {}", children[1].estimate.h);
        }
        "greedy" => {
            let [a, b, taken] = &c.candidates()[..] else {
                panic!()
            };
            assert!(taken.h < a.h.min(b.h) && taken.g > a.g.max(b.g));
            assert_eq!(taken.pegs & board.corners, Pegs::NONE);
        }
        "greedy-result" => {
            let expanded = c.ending().progress.expanded;
            assert_eq!(
                expanded as usize,
                problem.jump_count() + 1,
                "it goes straight to the goal"
            );
            says!(
                c,
                "only {expanded} expansions. Uniform-cost search made {}",
                expansions(UNIFORM_COST)
            );
            says!(
                c,
                "takes {} moves, where {} are",
                moves(GREEDY),
                moves(A_STAR)
            );
        }
        "a-star" => {
            let mut waiting = c.now().waiting.unwrap().into_iter();
            let node = waiting.find(|each| each.position == c.pointer().0).unwrap();
            let (g, h, f) = (node.g, node.h, node.g + node.h);
            says!(c, "has cost {g} move, and its h says that {h} more");
            says!(c, "at least {f}.");
            says!(c, "{g} + {h} = {f}");
        }
        "a-star-next" => {
            let [a, b, other] = &c.candidates()[..] else {
                panic!()
            };
            assert!(
                a.g < b.g.min(other.g) && other.h < a.h.min(b.h) && a.g + a.h == other.g + other.h
            );
            says!(
                c,
                "B has f = {}, and the other two have f = {}",
                b.g + b.h,
                a.g + a.h
            );
        }
        "goal-test" => {
            let ([first, better], (pegs, pointer)) =
                ([c.now(), c.then()].map(|it| child(&it)), c.pointer());
            let next = c.now().waiting.unwrap()[0];
            assert!([first.position, better.position, pegs] == [problem.finish().holes(); 3]);
            assert_eq!((first.fate, better.fate), (Fate::Kept, Fate::Cheaper));
            assert!(next.position.len() == 1 && next.position != pegs);
            assert_eq!(pointer.answered, format!("f = {}", better.g));
            says!(c, "a path of {} moves", first.g);
            says!(c, "waiting with f = {}", next.g + next.h);
            says!(
                c,
                "with f = {0} might still lead to a solution in {0} moves",
                better.g
            );
            says!(c, "f = {}", first.g);
            c.answer_is("No");
        }
        "a-star-optimal" => {
            let end = c.ending();
            let best = end.progress.best;
            assert!(
                end.waiting
                    .unwrap()
                    .iter()
                    .all(|each| Bound(each.g + each.h) >= best)
            );
            says!(c, "with f = {best}.");
            says!(c, "So {best} moves");
            says!(
                c,
                "took {} expansions, where uniform-cost search made {}",
                end.progress.expanded,
                expansions(UNIFORM_COST)
            );
        }
        "why-a-star-saves" => {
            let triangle = TRIANGLE.puzzle.problem();
            let graph = StateGraph::of(triangle);
            let traces: Vec<_> = (0..=graph.optimum()).map(|cap| graph.a_star(cap)).collect();
            assert!(
                traces
                    .iter()
                    .all(|trace| trace.cost as usize == moves(TRIANGLE))
            );
            let sizes: Vec<usize> = traces.iter().map(|trace| trace.expanded.len()).collect();
            assert!(sizes.is_sorted_by(|a, b| a >= b), "{sizes:?}");
            assert_eq!(traces[0].expanded.len() as u64, expansions(TRIANGLE));
            assert_eq!(
                traces.last().map(|it| &it.expanded),
                traces.last().map(|it| &it.path)
            );
            says!(c, "of {} holes", triangle.board().holes.len());
            says!(
                c,
                "With h = {} it is just uniform-cost",
                frame(TRIANGLE, 1).waiting.unwrap()[0].h
            );
        }
        "weighted" => {
            let (weight, plain) = (
                WEIGHTED.options().weight(),
                CourseRun {
                    weight: "1",
                    ..WEIGHTED
                },
            );
            says!(c, "g + {weight} × h");
            says!(c, "weight w of {weight}");
            says!(
                c,
                "found {} moves, and the best is {}",
                moves(WEIGHTED),
                moves(plain)
            );
            says!(
                c,
                "made {} expansions, where plain A* makes {}",
                c.ending().progress.expanded,
                expansions(plain)
            );
            c.answer_is("No");
        }
        "relaxation" => says!(c, "it takes {} moves", h_of(A_STAR)),
        "peg-types" => {
            assert!(
                board
                    .legal_jumps(start)
                    .all(|jump| PegType::of(jump.to) == gold)
            );
            assert!(!gold.can_capture(board, gold));
            c.answer_is("No");
        }
        "gold-moves" => {
            let estimate = heuristic(A_STAR_WITH_GOLD).estimate(start, None);
            assert_eq!(gold.among(corners), corners);
            says!(c, "The {} ringed pegs", gold.among(start).len());
            says!(c, "Our {} corner pegs", corners.len());
            says!(
                c,
                "h = {} + {} = {}",
                estimate.corner_moves,
                estimate.type_moves,
                estimate.h
            );
        }
        "dominance" => {
            let Picture::Runs(runs) = c.stop.picture else {
                panic!()
            };
            for (pegs, moving) in StateGraph::of(problem).states {
                assert!(runs.is_sorted_by_key(|run| heuristic(run.1).estimate(pegs, moving).h));
            }
            assert!(runs.is_sorted_by(|a, b| expansions(a.1) > expansions(b.1)));
            let [none, low, high] = [0, 1, 2].map(|index| h_of(runs[index].1));
            says!(c, "say {none}, {low} and {high}");
            // These two count the same corners, and their sum overestimates.
            assert!(usize::from(low + high) > moves(A_STAR));
            says!(c, "say 4 and 6");
            c.answer_is([4, 6].into_iter().max().unwrap());
        }
        "pattern-size" => {
            let choices = PatternDatabase::choices(board, &board.symmetries);
            let h = |holes| {
                PatternBuild::new(problem, holes)
                    .finish()
                    .term(start, None)
                    .moves
            };
            assert_eq!(
                (choices[0], choices[1].len()),
                (board.corners, 2 * board.corners.len())
            );
            assert_eq!([h(choices[0]), h(choices[1])], [h_of(A_STAR), 3]);
        }
        "a-star-memory" => {
            assert!(matches!(c.ending().event, Event::Finish { .. }));
            says!(
                c,
                "made {} expansions, but it stored {} nodes",
                expansions(A_STAR),
                held(A_STAR, &end(A_STAR))
            );
        }
        _ => {}
    }
}
