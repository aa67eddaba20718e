//! The chapter on breadth-first search.

use crate::{
    Chapter, Choice, Count, MapPicture, Picture, Prediction, Stop, properties, roads, runs,
};

pub const CHAPTER: Chapter = Chapter {
    title: "Breadth-first search",
    summary: "Finish each layer before the next. Why depth is not cost.",
    stops: &[
        Stop {
            topic: "breadth-first",
            title: "Take the oldest",
            words: "This search always takes the oldest waiting node, like the front of a [queue](queue) in a \
                shop. That is [breadth-first search](breadth-first). It is a graph search, so it drops \
                repeats.",
            picture: Picture::Map(MapPicture::at(runs::BREADTH_FIRST, 19).without_numbers()),
            prediction: Some(Prediction {
                prompt: "Which waiting node does it expand next?",
                choices: &[
                    Choice::Node("e1,e2,b3,c3,d3,g4,g5", ""),
                    Choice::Node("c1,d1,e2,b3,e3,g3", ""),
                    Choice::Node("e1,e2,a3,d3,g4,g5", ""),
                ],
                right: 0,
                answer_step: Some(25),
                because: "Of the three, only A is a child of the start, so it is the oldest. The search finishes \
                    each column, or [layer](layer), before the next.",
            }),
        },
        Stop {
            topic: "breadth-first-cost",
            title: "It looks everywhere",
            words: "The goal is in the last layer, so the search expanded and stored all 35 states. On the full \
                board it expands over 23 million.\n\
                It is complete, because it reaches every depth in turn. If the shallowest solution is at \
                depth d, it visits and stores about b^{d} nodes. So its time and its memory are both \
                O(b^{d}).",
            picture: Picture::Map(
                MapPicture::at(runs::BREADTH_FIRST, 150)
                    .without_numbers()
                    .with(&[Count::Expanded, Count::Held]),
            ),
            prediction: None,
        },
        Stop {
            topic: "fewest-or-cheapest",
            title: "Fewest is not cheapest",
            words: "Each road on this map shows its cost. The direct road from S to G is one action, and costs \
                10. The way round is three actions, and costs 6.",
            picture: Picture::Roads(&roads::SHORT_CUT),
            prediction: Some(Prediction {
                prompt: "Breadth-first search stops when it first reaches G. By which way?",
                choices: &[
                    Choice::Words("The direct road"),
                    Choice::Words("The way round"),
                ],
                right: 0,
                answer_step: None,
                because: "It counts actions, and ignores their costs. So it is optimal only if all actions cost \
                    the same.",
            }),
        },
        Stop {
            topic: "depth-and-cost",
            title: "It counts jumps, not moves",
            words: "Our puzzle has unequal costs too. Each circle now shows its g, and the numbers within a \
                layer differ. A layer counts jumps, but g counts moves.\n\
                So why did we get the best solution? Every solution here has 7 jumps, so they all reach the \
                goal in the same layer. Our version finishes each layer, and keeps the cheapest way to each \
                state.",
            picture: Picture::Map(MapPicture::at(runs::BREADTH_FIRST, 67)),
            prediction: None,
        },
        Stop {
            topic: "breadth-first-recap",
            title: "The trouble: depth is not cost",
            words: "Breadth-first search takes nodes in order of depth, but what we care about is cost.\n\
                What if we took the cheapest node first?",
            picture: Picture::Recap(
                &[properties::BREADTH_FIRST],
                &[
                    "It finds the solution with the fewest actions, which need not be the cheapest.",
                    "Its memory usually runs out before its time does.",
                ],
            ),
            prediction: None,
        },
    ],
};
