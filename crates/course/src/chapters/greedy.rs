//! The chapter that brings in a heuristic, and greedy search.

use crate::{
    BoardFigure, Chapter, Choice, Count, Diagram, MapPicture, Picture, Prediction, Stop,
    properties, runs,
};

pub const CHAPTER: Chapter = Chapter {
    title: "Heuristics and greedy search",
    summary: "Estimate what is left, and follow the estimate.",
    stops: &[
        Stop {
            topic: "heuristic",
            title: "Guess what is left",
            words: "The pink holes are the corners, where nothing can jump over a peg. So each of the 2 ringed \
                pegs must make a move of its own. At least 2 moves are still needed.\n\
                An estimate of the cost from a state to the goal is a [heuristic](heuristic), written h. \
                Ours counts the pegs in corners, so here h = 2.",
            picture: Picture::Board(BoardFigure::Corners),
            prediction: None,
        },
        Stop {
            topic: "child-h",
            title: "Work out h",
            words: "Here are the start’s children again. Each h is the number of ringed pegs.\n\
                At the bottom left, a third peg has landed in a corner, so h goes up to 3. It has nothing to \
                jump over, so it will need a new move.\n\
                The top left is the exception. That peg can jump straight on, over the peg below it, for \
                free. So it is not counted.",
            picture: Picture::Diagram(Diagram::Corners),
            prediction: None,
        },
        Stop {
            topic: "greedy",
            title: "Take what looks nearest",
            words: "Each circle now shows its h. This search always takes the waiting node with the least h, and \
                ignores g. That is [greedy best-first search](greedy).",
            picture: Picture::Map(MapPicture::at(runs::GREEDY, 27)),
            prediction: Some(Prediction {
                prompt: "Which waiting node does it expand next?",
                choices: &[
                    Choice::Node("c1,d1,e2,b3,c3,d3,g3", "g = 1, h = 2"),
                    Choice::Node("b3,c3,f3,g4,g5", "g = 2, h = 1"),
                    Choice::Node("b3,c3,e3", "g = 4, h = 0"),
                ],
                right: 2,
                answer_step: Some(31),
                because: "C has the least h, since no peg is left in a corner. It has already cost the most, but \
                    greedy search does not care.",
            }),
        },
        Stop {
            topic: "greedy-result",
            title: "Fast, but not the best",
            words: "It went straight to the goal, in only 8 expansions. Uniform-cost search made 38.\n\
                But its solution takes 6 moves, where 4 are enough, so it is not optimal. And a misleading h \
                can send it down every wrong path first, so at worst it is no faster than depth-first \
                search.",
            picture: Picture::Map(MapPicture::at(runs::GREEDY, 38).with(&[Count::Expanded])),
            prediction: None,
        },
        Stop {
            topic: "greedy-recap",
            title: "The trouble: it forgets g",
            words: "Uniform-cost search looks only back, at g. Greedy search looks only ahead, at h.\n\
                Why not look both ways?",
            picture: Picture::Recap(
                &[properties::GREEDY],
                &[
                    "A heuristic h estimates the cost from a state to the goal. It is zero at the goal, \
                        and may be zero elsewhere.",
                    "A search that uses a heuristic is called informed.",
                ],
            ),
            prediction: None,
        },
    ],
};
