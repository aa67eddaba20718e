//! The chapter on IDA*.

use crate::{
    Chapter, Choice, Count, MapPicture, Moment, Picture, Prediction, Stop, properties, runs,
};

pub const CHAPTER: Chapter = Chapter {
    title: "IDA*",
    summary: "Iterative deepening with a heuristic.",
    stops: &[
        Stop {
            topic: "ida-star",
            title: "A limit on f",
            words: "This search goes depth-first, and drops any child whose f is over a limit, called the \
                [cutoff](cutoff). It is iterative-deepening A*, or [IDA*](ida-star). The first cutoff is the \
                start’s own f, which is 2.",
            picture: Picture::Map(MapPicture::at(runs::IDA_STAR, 5).pointing(
                "c1,d1,e2,a3,d3,g4,g5",
                "g = 1, h = 3",
                "cut",
            )),
            prediction: Some(Prediction {
                prompt: "The ringed child is next. What becomes of it?",
                choices: &[Choice::Words("It is kept"), Choice::Words("It is cut")],
                right: 1,
                answer_step: Some(6),
                because: "Its f is 4, which is over the cutoff of 2. It is dropped, with all that lies beyond it.",
            }),
        },
        Stop {
            topic: "failed-iteration",
            title: "A failed iteration is a proof",
            words: "The stack is empty, and no solution has turned up. Since h is admissible, that proves that \
                none takes 2 moves or fewer.\n\
                The dashed nodes were cut. The cutoff now rises to the least f among them, which is 3, and \
                the search starts again.",
            picture: Picture::Map(MapPicture::at(runs::IDA_STAR, 20).with(&[Count::Bounds])),
            prediction: None,
        },
        Stop {
            topic: "repeats",
            title: "Here again",
            words: "This iteration has already expanded the ringed node, after the same jumps in another order.\n\
                We can see that, but IDA* cannot. It is a tree search, with no table of the states that it \
                has reached, so it does the work again.",
            picture: Picture::Map(MapPicture::at(runs::IDA_STAR, 59).pointing(
                "b3,c3,d3,e3,g3",
                "second time",
                "second time",
            )),
            prediction: None,
        },
        Stop {
            topic: "ida-star-iterations",
            title: "One map for each cutoff",
            words: "IDA* repeats itself in two ways. Each iteration expands again all that the last one did. And \
                within an iteration, it expands the red states more than once.\n\
                It made 47 expansions, where A* made 16. But it never held more than 10 nodes, where A* held \
                34. On the full board it is still not done after 20 million expansions.",
            picture: Picture::Iterations(
                Moment {
                    run: runs::IDA_STAR,
                    step: 220,
                },
                3,
            ),
            prediction: None,
        },
        Stop {
            topic: "ida-star-recap",
            title: "The trouble: repeats",
            words: "Jumps can be made in so many orders that a tree search spends most of its time on repeats, \
                once the board is large.\n\
                This is as far as most textbooks go. The last two chapters follow a paper by Joseph Barker \
                and Richard Korf.",
            picture: Picture::Recap(
                &[properties::IDA_STAR],
                &[
                    "The next cutoff is the least f that was cut.",
                    "It suits problems with few redundant paths, and few different values of f.",
                ],
            ),
            prediction: None,
        },
    ],
};
