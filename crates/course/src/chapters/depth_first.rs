//! The chapter on depth-first search.

use crate::{Chapter, Choice, Count, MapPicture, Picture, Prediction, Stop, properties, runs};

pub const CHAPTER: Chapter = Chapter {
    title: "Depth-first search",
    summary: "Dive down one path. What complete and optimal mean.",
    stops: &[
        Stop {
            topic: "open-list",
            title: "The nodes that wait",
            words: "The search has expanded the start, which is now solid blue. Its 4 children are hollow: they \
                have been reached, and are waiting their turn. The pale circles are still unknown.\n\
                The textbook calls the waiting nodes the [frontier](frontier), or the [open \
                list](open-list). We will say open list. Every search takes a node from it, expands that \
                node, and repeats.",
            picture: Picture::Map(MapPicture::at(runs::UNIFORM_COST, 7).without_numbers()),
            prediction: None,
        },
        Stop {
            topic: "depth-first",
            title: "Take the newest",
            words: "This search always takes the newest waiting node, so it dives to the right. That is \
                [depth-first search](depth-first), and its open list is a [stack](stack). It has just come \
                to a state with no jumps, and must back up.",
            picture: Picture::Map(MapPicture::at(runs::DEPTH_FIRST, 19).without_numbers()),
            prediction: Some(Prediction {
                prompt: "Which waiting node does it expand next?",
                choices: &[
                    Choice::Node("c1,d1,e2,a3,d3,g4,g5", ""),
                    Choice::Node("c1,d1,e2,a3,d3,g3", ""),
                    Choice::Node("c1,d1,b3,g3,e4", ""),
                ],
                right: 2,
                answer_step: Some(20),
                because: "C is the deepest of the three, so it was added last. The search backs up no further than \
                    it must.",
            }),
        },
        Stop {
            topic: "optimal",
            title: "The first solution is not the best",
            words: "The search stops at the first solution that it finds, the green line. That takes 6 moves, \
                but 4 are enough. A search is [optimal](optimal) if it always finds a cheapest solution, and \
                this one is not.\n\
                A search is [complete](complete) if it always finds a solution when there is one. \
                Depth-first search is complete here, but on a road map it could go round a loop for ever.",
            picture: Picture::Map(MapPicture::at(runs::DEPTH_FIRST, 91).without_numbers()),
            prediction: None,
        },
        Stop {
            topic: "depth-first-cost",
            title: "Little memory, much repeating",
            words: "This is a tree search, so it expanded the red states more than once. In return it holds only \
                its path and the children waiting beside it, which come to 15 nodes now.\n\
                If the deepest path has m actions, the memory is about b × m nodes, and the time can reach \
                b^{m}. In [big-O notation](big-o), they are O(bm) and O(b^{m}).",
            picture: Picture::Map(
                MapPicture::at(runs::DEPTH_FIRST, 92)
                    .without_numbers()
                    .with(&[Count::Expanded, Count::Held]),
            ),
            prediction: None,
        },
        Stop {
            topic: "depth-first-recap",
            title: "The trouble: it dives",
            words: "Depth-first search commits to one path before it has looked at the others, so it can return \
                a poor solution.\n\
                What if we tried all the short paths first?",
            picture: Picture::Recap(
                &[properties::DEPTH_FIRST],
                &[
                    "The open list holds the nodes that are waiting to be expanded.",
                    "A complete search always finds a solution. An optimal one finds a cheapest.",
                ],
            ),
            prediction: None,
        },
    ],
};
