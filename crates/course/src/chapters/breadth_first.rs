//! The chapter on breadth-first search.

use crate::{Chapter, Choice, Count, MapPicture, Picture, Prediction, Stop, properties, runs};

pub const CHAPTER: Chapter = Chapter {
    title: "Breadth-first search",
    summary: "Finish each layer before the next. Why depth is not cost.",
    stops: &[
        Stop {
            topic: "breadth-first",
            title: "Take the oldest",
            words: "This search always takes the oldest waiting node. That is [breadth-first \
                search](breadth-first), and its open list is a [queue](queue). It is a graph search, so it \
                drops repeats.",
            picture: Picture::Map(MapPicture::at(runs::BREADTH_FIRST, 19).without_numbers()),
            prediction: Some(Prediction {
                prompt: "Which waiting node does it expand next?",
                choices: &[
                    Choice::Node("e1,e2,b3,c3,d3,g4,g5", ""),
                    Choice::Node("c1,d1,e2,b3,e3,g3", ""),
                    Choice::Node("e1,e2,a3,d3,g4,g5", ""),
                ],
                right: 0,
                answer_step: Some(20),
                because: "A is a child of the start, so it has waited longest. The search finishes each column, or \
                    [layer](layer), before it begins the next.",
            }),
        },
        Stop {
            topic: "depth-and-cost",
            title: "It counts jumps, not moves",
            words: "Each circle now shows its g. The numbers within a layer differ, because a layer counts jumps \
                and g counts moves.\n\
                The textbook’s breadth-first search keeps the first path to each state, so it is optimal \
                only if all actions cost the same. Ours keeps the cheapest path. That works here because all \
                the paths to a state have the same number of jumps.",
            picture: Picture::Map(MapPicture::at(runs::BREADTH_FIRST, 67)),
            prediction: None,
        },
        Stop {
            topic: "breadth-first-cost",
            title: "It looks everywhere",
            words: "It finds the best solution, of 4 moves. But the goal is in the last layer, so it expanded \
                and stored all 35 states. On the full board it expands over 23 million.\n\
                It is complete, because it reaches every depth in turn. If the shallowest solution is at \
                depth d, its time and its memory are both O(b^{d}).",
            picture: Picture::Map(
                MapPicture::at(runs::BREADTH_FIRST, 150)
                    .without_numbers()
                    .with(&[Count::Expanded, Count::Held]),
            ),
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
