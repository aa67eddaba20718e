//! The chapter on Bidirectional BFIDA*.

use crate::{
    BoardFigure, Chapter, Choice, Count, Diagram, MapPicture, Moment, Picture, Prediction, Stop,
    properties, runs,
};

pub const CHAPTER: Chapter = Chapter {
    title: "Searching from both ends",
    summary: "Barker and Korf’s Bidirectional BFIDA*.",
    stops: &[
        Stop {
            topic: "second-puzzle",
            title: "A new puzzle",
            words: "This last chapter has a puzzle of its own, with 9 pegs and its goal in the centre. Every \
                search on it uses our strongest h so far, and prunes.\n\
                So far every search has set out from the start. But we know exactly what the goal looks \
                like, so we could just as well set out from there.",
            picture: Picture::Board(BoardFigure::SecondStart),
            prediction: None,
        },
        Stop {
            topic: "backward",
            title: "Start from the goal",
            words: "To search from the goal, we undo jumps. A peg hops two holes, and leaves a new peg in \
                between. This backward search is orange, and its h estimates the moves back to the start.\n\
                A [bidirectional search](bidirectional) runs one search forward and one backward, until they \
                meet. If each goes half the depth, that is O(b^{d/2}) nodes in place of O(b^{d}).",
            picture: Picture::Diagram(Diagram::UnJumps),
            prediction: None,
        },
        Stop {
            topic: "paper-frontier",
            title: "Remember where you were cut",
            words: "The forward side’s first iteration has failed. The dashed children were cut, and their 3 \
                parents have halos. Every solution was cut off somewhere, so it must pass through one of \
                those parents.\n\
                Barker and Korf call these nodes the [frontier](paper-frontier). Beware: that is not the \
                textbook’s frontier, which is the open list. These nodes have been expanded already.",
            picture: Picture::Map(MapPicture::at(runs::BOTH_ENDS, 42)),
            prediction: None,
        },
        Stop {
            topic: "whose-turn",
            title: "Which side goes next?",
            words: "Each side has now run one iteration. The forward side’s took 5 expansions, and the backward \
                side’s took 1. Either side’s failure proves a lower bound.",
            picture: Picture::Iterations(
                Moment {
                    run: runs::BOTH_ENDS,
                    step: 55,
                },
                3,
            ),
            prediction: Some(Prediction {
                prompt: "Which side’s next iteration is likely to be less work?",
                choices: &[Choice::Words("Forward"), Choice::Words("Backward")],
                right: 1,
                answer_step: Some(64),
                because: "The side whose last iteration was smaller goes next. They do not take turns: here the \
                    backward side goes twice in a row.",
            }),
        },
        Stop {
            topic: "sides-meet",
            title: "The sides meet",
            words: "The backward side, in orange squares, has reached a node on the forward frontier. Its 3 \
                moves and the forward side’s 2 join into a solution in 5. Neither side had to search that \
                far by itself.",
            picture: Picture::Map(
                MapPicture::at(runs::BOTH_ENDS, 165)
                    .without_numbers()
                    .with(&[Count::Bounds]),
            ),
            prediction: Some(Prediction {
                prompt: "Look at the gauge. May the search stop now?",
                choices: &[Choice::Words("Yes"), Choice::Words("No")],
                right: 1,
                answer_step: None,
                because: "It has found 5, but has proved only that 4 are needed. This iteration could still find a \
                    solution in 4.",
            }),
        },
        Stop {
            topic: "proof-from-either-end",
            title: "The bounds meet",
            words: "The backward side has finished its iteration, with no solution within 4 moves. So at least 5 \
                are needed, and a solution in 5 is already in hand. The search stops.\n\
                The meeting gave the solution, and the failed iteration gave the proof. Neither side had to \
                run the iteration at a cutoff of 5.",
            picture: Picture::Map(
                MapPicture::at(runs::BOTH_ENDS, 180)
                    .without_numbers()
                    .with(&[Count::Bounds]),
            ),
            prediction: None,
        },
        Stop {
            topic: "both-ends",
            title: "What both ends save",
            words: "With the same h and the same pruning, BFIDA* makes 31 expansions going forward, and 30 going \
                backward. From both ends it makes 16.\n\
                This is Barker and Korf’s [Bidirectional BFIDA*](bidirectional-bfida-star). It is the search \
                with which this site proves the shortest solution of the full game.",
            picture: Picture::Runs(&[
                ("Forward", runs::FORWARD),
                ("Backward", runs::BACKWARD),
                ("Both ends", runs::BOTH_ENDS),
            ]),
            prediction: None,
        },
        Stop {
            topic: "both-ends-recap",
            title: "The end of the course",
            words: "That is the whole course. Each chapter took up a weakness of the search before it.\n\
                The table for revision puts them all on one page.",
            picture: Picture::Recap(
                &[properties::BOTH_ENDS],
                &[
                    "A meeting gives a solution. A failed iteration, from either end, gives a lower \
                        bound.",
                    "The search stops when the best solution costs no more than that bound.",
                ],
            ),
            prediction: None,
        },
    ],
};
