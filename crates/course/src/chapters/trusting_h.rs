//! The chapter on what A* needs of its heuristic.

use crate::example::Estimates;
use crate::{Chapter, Check, Choice, Count, MapPicture, Picture, Prediction, Stop, runs};

pub const CHAPTER: Chapter = Chapter {
    title: "Trusting h",
    summary: "Admissible and consistent heuristics, and what a weight does.",
    stops: &[
        Stop {
            topic: "admissible",
            title: "Never guess too high",
            words: "In this small graph, each arrow, or edge, shows its cost. Each node shows its h, and its \
                true cost: that of the cheapest path from it to the goal, G.\n\
                To begin with, no h is over its true cost. A heuristic that never overestimates is \
                [admissible](admissible). Raise an h with its + button until the check fails.",
            picture: Picture::Example(Estimates([4, 3, 3, 2, 0]), Check::Admissible),
            prediction: None,
        },
        Stop {
            topic: "overestimate",
            title: "Wrongly passed over",
            words: "There are two routes to G. The one through P costs 6, and the one through Q costs 8. But now \
                h at P is 8, where the true cost is 5.",
            picture: Picture::Example(Estimates([4, 8, 3, 2, 0]), Check::Route),
            prediction: Some(Prediction {
                prompt: "Which route does A* return?",
                choices: &[Choice::Words("Through P"), Choice::Words("Through Q")],
                right: 1,
                answer_step: None,
                because: "P has f = 1 + 8 = 9, so it is still waiting when A* takes the goal with f = 8. Try \
                    lowering h at P. A small overestimate may get lucky, but only an admissible h is always \
                    safe.",
            }),
        },
        Stop {
            topic: "consistent",
            title: "Never drop too fast",
            words: "We begin with an h that is admissible. But along the red edge it drops from 5 to 1, though \
                the edge costs only 1.\n\
                A heuristic is [consistent](consistent) if it never drops along an edge by more than that \
                edge costs. As a formula, h(node) ≤ cost + h(child). Change h at P or at R until the check \
                passes.",
            picture: Picture::Example(Estimates([3, 5, 1, 1, 0]), Check::Consistent),
            prediction: None,
        },
        Stop {
            topic: "reopening",
            title: "Right, but slower",
            words: "We begin again with the h that was not consistent. P has f = 1 + 5 = 6, so it waits, and A* \
                first expands R by way of Q, at g = 4. Only then does it find the way through P, at g = 2. \
                It must [reopen](reopen) R, and expand it again.\n\
                Without reopening, it would return 8, not 6. If h is consistent, then f never falls along a \
                path, and nothing is reopened.",
            picture: Picture::Example(Estimates([3, 5, 1, 1, 0]), Check::Order),
            prediction: None,
        },
        Stop {
            topic: "weighted",
            title: "Overestimate on purpose",
            words: "Back on the triangle, with a stronger h, we hurry A* by ranking its nodes by g + 1.5 × h. \
                That makes it more like greedy search. It is [weighted A*](weighted-a-star), with a weight w \
                of 1.5.",
            picture: Picture::Map(MapPicture::at(runs::WEIGHTED, 8).with(&[Count::Expanded])),
            prediction: Some(Prediction {
                prompt: "Must its solution still be optimal?",
                choices: &[Choice::Words("Yes"), Choice::Words("No")],
                right: 1,
                answer_step: Some(1369),
                because: "It found 11 moves, and the best is 10. But it made 275 expansions, where plain A* makes \
                    932. If h is admissible, the cost is at most the weight times the best.",
            }),
        },
        Stop {
            topic: "trusting-h-recap",
            title: "The trouble: finding a safe h",
            words: "So we want an h that is as high as it can be, but never too high.\n\
                But we cannot check it against the true costs, since those are what we are searching for. \
                Where does a safe h come from?",
            picture: Picture::Recap(
                &[],
                &[
                    "Admissible: h is never more than the true cost to the goal. Then A* is optimal, if \
                        it reopens nodes.",
                    "Consistent: h never drops along an edge by more than the edge costs. Then A* is \
                        optimal, and never has to reopen.",
                    "Every consistent h is admissible, but not the other way round.",
                    "Weighted A* ranks by g + w × h. It is usually faster. If h is admissible, its \
                        solution costs at most w times the best.",
                ],
            ),
            prediction: None,
        },
    ],
};
