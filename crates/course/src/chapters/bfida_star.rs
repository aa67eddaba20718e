//! The chapter on breadth-first IDA*, and on pruning.

use crate::{
    BoardFigure, Chapter, Choice, MapPicture, Moment, Picture, Prediction, Stop, properties, runs,
};

pub const CHAPTER: Chapter = Chapter {
    title: "BFIDA*",
    summary: "Run each iteration a layer at a time, and prune what cannot win.",
    stops: &[
        Stop {
            topic: "bfida-star",
            title: "Layers under a cutoff",
            words: "This search keeps the rising cutoff, but runs each iteration a layer at a time. It is \
                breadth-first IDA*, or [BFIDA*](bfida-star). Its next jump is a second way into the ringed \
                state.",
            picture: Picture::Map(MapPicture::at(runs::BFIDA_STAR, 66).pointing(
                "b3,c3,d3,e3,g3",
                "waiting",
                "merged",
            )),
            prediction: Some(Prediction {
                prompt: "How often will this iteration expand that state?",
                choices: &[Choice::Words("Once"), Choice::Words("Twice")],
                right: 0,
                answer_step: Some(67),
                because: "All the ways into a state end in the same layer, so the two merge there before it is \
                    expanded.",
            }),
        },
        Stop {
            topic: "no-repeats",
            title: "No repeats",
            words: "IDA* expands the red states more than once in its last iteration. BFIDA* has none, so it \
                makes 36 expansions where IDA* made 47.\n\
                It stores only the nodes within the cutoff, and never a child that was cut. On the full \
                board it needs under 50 MiB, where A* needed over 350.",
            picture: Picture::Runs(&[("IDA*", runs::IDA_STAR), ("BFIDA*", runs::BFIDA_STAR)]),
            prediction: None,
        },
        Stop {
            topic: "pagoda",
            title: "A state that cannot win",
            words: "A program has numbered the holes so that no jump can raise the total under the pegs. Try any \
                jump: the hole that it fills is worth no more than the two that it empties, together. This \
                is a [pagoda function](pagoda).\n\
                The total is already less than the goal’s, so this state can never win. We [prune](prune) \
                it, which means that we drop it for good. A node that is only cut comes back at a higher \
                cutoff.",
            picture: Picture::Board(BoardFigure::Pagoda(Moment {
                run: runs::PRUNED,
                step: 8,
            })),
            prediction: None,
        },
        Stop {
            topic: "last-iteration",
            title: "The last iteration",
            words: "With pruning, the iterations take 3, 9 and 14 expansions. When the second failed, it had \
                already proved that 4 moves are needed.\n\
                So the last and largest iteration only has to find a solution of that length. On the full \
                board that last iteration is 80% of the work.",
            picture: Picture::Iterations(
                Moment {
                    run: runs::PRUNED,
                    step: 166,
                },
                3,
            ),
            prediction: None,
        },
        Stop {
            topic: "bfida-star-recap",
            title: "The trouble: the last iteration",
            words: "The last iteration costs the most, and it proves nothing new.\n\
                Could we find the solution some cheaper way?",
            picture: Picture::Recap(
                &[properties::BFIDA_STAR],
                &[
                    "Layers merge repeated states, and the cutoff keeps the layers small.",
                    "A cut node may come back in a later iteration. A pruned node never does.",
                ],
            ),
            prediction: None,
        },
    ],
};
