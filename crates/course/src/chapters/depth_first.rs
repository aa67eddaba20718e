//! The chapter on depth-first search.

use crate::{
    Chapter, Choice, Count, MapPicture, Picture, Prediction, Stop, properties, roads, runs,
};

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
            words: "This search always takes the newest waiting node, like the top plate of a [stack](stack). So \
                it dives to the right. That is [depth-first search](depth-first). It has just come to a \
                state with no jumps.",
            picture: Picture::Map(
                MapPicture::at(runs::DEPTH_FIRST, 19)
                    .without_numbers()
                    .pointing("c1,d1,e1,b3,g3", "no jumps", "no jumps"),
            ),
            prediction: Some(Prediction {
                prompt: "Which waiting node does it expand next?",
                choices: &[
                    Choice::Node("c1,d1,e2,a3,d3,g4,g5", ""),
                    Choice::Node("c1,d1,e2,a3,d3,g3", ""),
                    Choice::Node("c1,d1,b3,g3,e4", ""),
                ],
                right: 2,
                answer_step: Some(22),
                because: "Of the three, C is the deepest, so it is the newest. The search backs up no further than \
                    it must.",
            }),
        },
        Stop {
            topic: "optimal",
            title: "The first solution is not the best",
            words: "The search stops at the first solution that it finds, the green line. The numbers on the \
                line are the costs of its jumps, and they add up to 6 moves. But the puzzle can be done in \
                4.\n\
                A search is [optimal](optimal) if it always finds a cheapest solution. Depth-first search is \
                not.",
            picture: Picture::Map(MapPicture::at(runs::DEPTH_FIRST, 91).without_numbers()),
            prediction: None,
        },
        Stop {
            topic: "complete",
            title: "It may never finish",
            words: "On this road map, S is the start and G is the goal. A depth-first tree search can follow the \
                red roads from P to Q to R, back to P, and so on for ever. It never tries the road to G.\n\
                A search is [complete](complete) if it always finds a solution when there is one. This one \
                is not, unless every path comes to an end, as in our puzzle.",
            picture: Picture::Roads(&roads::LOOP),
            prediction: None,
        },
        Stop {
            topic: "depth-first-cost",
            title: "Little memory, much repeating",
            words: "This is a tree search, so it expanded the red states more than once. That costs time.\n\
                In return, it needs little memory. It holds only its path, and the children waiting beside \
                that path. They come to 15 nodes now, some of which share a circle.",
            picture: Picture::Map(
                MapPicture::at(runs::DEPTH_FIRST, 92)
                    .without_numbers()
                    .with(&[Count::Expanded, Count::Held]),
            ),
            prediction: None,
        },
        Stop {
            topic: "big-o",
            title: "How time and memory grow",
            words: "Suppose that every node has b = 10 children, and that the longest path has m actions. The \
                search holds b children at each of m depths. But it may have to visit the whole tree, with \
                its b^{m} paths.\n\
                We say that its memory is O(bm) and its time is O(b^{m}). In this [big-O notation](big-o), O \
                means “grows no faster than”. Growth like b^{m} is called exponential.",
            picture: Picture::Table(&[
                &["Longest path, m", "Memory, b × m", "Time, b^{m}"],
                &["2", "20", "100"],
                &["4", "40", "10,000"],
                &["6", "60", "1,000,000"],
            ]),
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
