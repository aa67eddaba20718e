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
                That is a [depth-limited search](depth-limited). It has found no solution, and it keeps no \
                record of the children that it dropped.",
            picture: Picture::Map(MapPicture::at(runs::ITERATIVE_DEEPENING, 45)),
            prediction: Some(Prediction {
                prompt: "It raises the limit to 2. Where does it go on from?",
                choices: &[
                    Choice::Words("The start"),
                    Choice::Words("The dropped children"),
                ],
                right: 0,
                answer_step: Some(48),
                because: "It has forgotten everything, so it begins again at the start. Each such pass is an \
                    [iteration](iteration).",
            }),
        },
        Stop {
            topic: "iterative-deepening",
            title: "Raise the limit, and start again",
            words: "Each small map is one iteration, and each reaches further than the last. Red marks repeats. \
                This is [iterative deepening](iterative-deepening). The limit of 3 failed, so the solution \
                at 4 is optimal.\n\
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
            words: "Here the iterations add up to 213 expansions, where uniform-cost search made 38. But the \
                memory is that of depth-first search.",
            picture: Picture::Iterations(
                Moment {
                    run: runs::ITERATIVE_DEEPENING,
                    step: 774,
                },
                5,
            ),
            prediction: Some(Prediction {
                prompt: "Suppose that every node had 10 children. About how much work would the earlier \
                    iterations add to the last?",
                choices: &[
                    Choice::Words("11%"),
                    Choice::Words("100%"),
                    Choice::Words("1,000%"),
                ],
                right: 0,
                answer_step: None,
                because: "Each iteration is then a tenth the size of the next, so the earlier ones hardly matter. \
                    The time is still O(b^{d}). Our tree thins out, so we pay more.",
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
                    "In a bushy tree, the last iteration is nearly all the work.",
                ],
            ),
            prediction: None,
        },
    ],
};
