//! The chapter on A*.

use crate::{Chapter, Choice, Count, MapPicture, Picture, Prediction, Stop, properties, runs};

pub const CHAPTER: Chapter = Chapter {
    title: "A*",
    summary: "Add the cost so far to the estimate. Why that is optimal, and why it saves work.",
    stops: &[
        Stop {
            topic: "a-star",
            title: "Add the two",
            words: "The ringed child has cost 1 move, and its h says that 3 more are needed. So a solution \
                through it costs at least 4. Each circle shows this sum, [f = g + h](f).\n\
                The search always takes the waiting node with the least f. This is [A*](a-star), said “A \
                star”.",
            picture: Picture::Map(MapPicture::at(runs::A_STAR, 7).pointing(
                "c1,d1,e2,a3,d3,g4,g5",
                "1 + 3 = 4",
                "1 + 3 = 4",
            )),
            prediction: None,
        },
        Stop {
            topic: "a-star-next",
            title: "Your turn to choose",
            words: "A* has gone on for a while, and the numbers are now hidden. Work out f for each lettered \
                node.",
            picture: Picture::Map(MapPicture::at(runs::A_STAR, 41).without_numbers()),
            prediction: Some(Prediction {
                prompt: "Choose the node that A* expands next.",
                choices: &[
                    Choice::Node("c1,d1,e2,a3,d3,g4,g5", "g = 1, h = 3"),
                    Choice::Node("e1,e2,b3,c3,d3,g3", "g = 2, h = 1"),
                    Choice::Node("d3,e3", "g = 4, h = 0"),
                ],
                right: 1,
                answer_step: Some(46),
                because: "B has f = 3, and the other two have f = 4. Uniform-cost search would prefer A, and \
                    greedy search would prefer C.",
            }),
        },
        Stop {
            topic: "goal-test",
            title: "The goal appears",
            words: "A* first reached the goal, in the ring, by a path of 5 moves, and put it on the open list. \
                Other nodes were still waiting with f = 4. The one above the goal has a single peg too, but \
                on the wrong hole.",
            picture: Picture::Map(
                MapPicture::at(runs::A_STAR, 56).pointing("c3", "f = 5", "f = 4"),
            ),
            prediction: Some(Prediction {
                prompt: "May A* stop at that point?",
                choices: &[Choice::Words("Yes"), Choice::Words("No")],
                right: 1,
                answer_step: Some(68),
                because: "A node with f = 4 might still lead to a solution in 4 moves, and one just has. A* stops \
                    only when it takes the goal from the open list.",
            }),
        },
        Stop {
            topic: "a-star-optimal",
            title: "Proved, with less work",
            words: "Now A* takes the goal, with f = 4. Any other solution must pass through a waiting node, and \
                none of those has a lower f. So 4 moves is optimal.\n\
                That took 16 expansions, where uniform-cost search made 38. The hollow and the pale circles \
                were never expanded.",
            picture: Picture::Map(
                MapPicture::at(runs::A_STAR, 71).with(&[Count::Expanded, Count::Bounds]),
            ),
            prediction: None,
        },
        Stop {
            topic: "why-a-star-saves",
            title: "A better h saves more",
            words: "This is a larger puzzle, the triangle of 15 holes, with a dot for each state. Blue dots are \
                those that A* expands. With h = 0 it is just uniform-cost search.\n\
                Drag the slider to let h see further ahead. A* skips each node whose f is over the optimal \
                cost, so the blue shrinks. With the [perfect heuristic](perfect-heuristic), the true cost, \
                only a best solution is left.",
            picture: Picture::Slider,
            prediction: None,
        },
        Stop {
            topic: "a-star-recap",
            title: "The trouble: it trusts h",
            words: "We said that a solution through a node costs at least its f. A*’s proof rests on that.\n\
                What if h guesses too high?",
            picture: Picture::Recap(
                &[properties::A_STAR],
                &[
                    "With an h like ours, it expands every node whose f is under the optimal cost, and \
                        none whose f is over it.",
                    "It stops when it takes the goal, not when it first reaches it.",
                ],
            ),
            prediction: None,
        },
    ],
};
