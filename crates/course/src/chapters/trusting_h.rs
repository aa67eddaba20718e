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
            words: "In this small graph, S is the start, G is the goal, and each edge shows its cost. Each node \
                shows its h, and its true cost: that of the cheapest path from it to G.\n\
                No h is over its true cost. A heuristic that never overestimates is \
                [admissible](admissible). Raise an h with its + button until the check fails.",
            picture: Picture::Example(Estimates([4, 3, 3, 2, 0]), Check::Admissible),
            prediction: None,
        },
        Stop {
            topic: "overestimate",
            title: "Wrongly passed over",
            words: "There are two routes to G. The one through A costs 6, and the one through B costs 8. But now \
                h at A is 8, where the true cost is 5.",
            picture: Picture::Example(Estimates([4, 8, 3, 2, 0]), Check::Route),
            prediction: Some(Prediction {
                prompt: "Which route does A* return?",
                choices: &[Choice::Words("Through A"), Choice::Words("Through B")],
                right: 1,
                answer_step: None,
                because: "A has f = 1 + 8 = 9, so it is still waiting when A* takes the goal with f = 8. Lower h \
                    at A to get the best route back. An admissible h always does.",
            }),
        },
        Stop {
            topic: "consistent",
            title: "Never drop too fast",
            words: "This h is admissible. But along the red edge it drops from 5 to 1, though the edge costs \
                only 1.\n\
                A heuristic is [consistent](consistent) if it never drops along an edge by more than that \
                edge costs. Then f never falls along a path. Every consistent h is admissible. Change h at A \
                or at C until the check passes.",
            picture: Picture::Example(Estimates([3, 5, 1, 1, 0]), Check::Consistent),
            prediction: None,
        },
        Stop {
            topic: "reopening",
            title: "Right, but slower",
            words: "With this h, A looks poor, so A* first reaches C through B, at g = 4. Later it finds the way \
                through A, at g = 2. It must [reopen](reopen) C, and expand it again.\n\
                The answer is still optimal, as long as A* does reopen. With a consistent h it never has to, \
                because its first path to each node that it expands is a cheapest one.",
            picture: Picture::Example(Estimates([3, 5, 1, 1, 0]), Check::Order),
            prediction: None,
        },
        Stop {
            topic: "weighted",
            title: "Overestimate on purpose",
            words: "Back on the triangle, we hurry A* by ranking its nodes by g + 1.5 × h. That makes it more \
                like greedy search. It is [weighted A*](weighted-a-star), with a weight of 1.5.",
            picture: Picture::Map(MapPicture::at(runs::WEIGHTED, 8).with(&[Count::Expanded])),
            prediction: Some(Prediction {
                prompt: "Must its solution still be optimal?",
                choices: &[Choice::Words("Yes"), Choice::Words("No")],
                right: 1,
                answer_step: Some(1369),
                because: "It found 11 moves, and the best is 10. But it made 275 expansions, where plain A* makes \
                    932. Its cost is never more than the weight times the best.",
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
                    "Admissible: h is never more than the true cost to the goal. Then A* is optimal.",
                    "Consistent: h never drops along an edge by more than the edge costs. Then A* never \
                        reopens a node.",
                    "Every consistent h is admissible, but not the other way round.",
                    "Weighted A* ranks by g + w × h. It is usually faster, and costs at most w times the \
                        best.",
                ],
            ),
            prediction: None,
        },
    ],
};
