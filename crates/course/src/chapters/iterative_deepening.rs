//! The chapter on iterative deepening.

use crate::{Chapter, Choice, MapPicture, Moment, Picture, Prediction, Stop, properties, runs};

pub const CHAPTER: Chapter = Chapter {
    title: "Iterative deepening",
    summary: "Depth-first search under a rising limit.",
    stops: &[
        Stop {
            topic: "depth-limit",
            title: "Depth-first, with a limit",
            words: "This is depth-first search again, but it drops any child whose g is over a limit, here 1. \
                Those are dashed, and it keeps no record of them. With a limit on depth, this would be a \
                [depth-limited search](depth-limited).",
            picture: Picture::Map(MapPicture::at(runs::ITERATIVE_DEEPENING, 45)),
            prediction: Some(Prediction {
                prompt: "It found nothing, and raises the limit to 2. Where does it go on from?",
                choices: &[
                    Choice::Words("The start"),
                    Choice::Words("The dashed children"),
                ],
                right: 0,
                answer_step: None,
                because: "It kept no record of them, so it has to begin again. Each such pass is an \
                    [iteration](iteration).",
            }),
        },
        Stop {
            topic: "iterative-deepening",
            title: "Raise the limit, and start again",
            words: "Each small map is one iteration, and each reaches further than the last. This is [iterative \
                deepening](iterative-deepening). The limit of 3 failed and 4 succeeded, so 4 is optimal. Red \
                states were repeated within an iteration.\n\
                The textbook limits the depth, which is optimal only if all actions cost the same. Every \
                solution here has 7 jumps, so we limit g instead.",
            picture: Picture::Iterations(
                Moment {
                    run: runs::ITERATIVE_DEEPENING,
                    step: 774,
                },
                5,
            ),
            prediction: None,
        },
        Stop {
            topic: "iterative-deepening-cost",
            title: "Is starting again so wasteful?",
            words: "Our iterations made 213 expansions, where uniform-cost search made 38. But our tree thins \
                out. The table is for a tree in which every node has 10 children.",
            picture: Picture::Table(&[
                &["Depth limit", "Nodes in that iteration"],
                &["1", "11"],
                &["2", "111"],
                &["3", "1,111"],
                &["4", "11,111"],
            ]),
            prediction: Some(Prediction {
                prompt: "In the table, how much work do the first three iterations add to the last?",
                choices: &[
                    Choice::Words("11%"),
                    Choice::Words("100%"),
                    Choice::Words("1,000%"),
                ],
                right: 0,
                answer_step: None,
                because: "They add up to 1,233, against 11,111 for the last. So the time is still O(b^{d}), with \
                    the memory of depth-first search.",
            }),
        },
        Stop {
            topic: "iterative-deepening-recap",
            title: "The trouble: no sense of direction",
            words: "All four searches so far know what a node has cost, but not whether it is near the goal. \
                They are [uninformed](uninformed).\n\
                What if a search could guess?",
            picture: Picture::Recap(
                &[properties::ITERATIVE_DEEPENING],
                &[
                    "It is as good as breadth-first search at finding a solution, in the memory of \
                        depth-first search.",
                    "If b is large, the last iteration is nearly all the work.",
                ],
            ),
            prediction: None,
        },
    ],
};
