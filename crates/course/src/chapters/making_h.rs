//! The chapter on how to build a heuristic.

use crate::{
    BoardFigure, Chapter, Choice, Count, Diagram, MapPicture, Picture, Prediction, Stop, runs,
};

pub const CHAPTER: Chapter = Chapter {
    title: "Where heuristics come from",
    summary: "Relaxed problems, dominance and pattern databases.",
    stops: &[
        Stop {
            topic: "relaxation",
            title: "Solve an easier puzzle",
            words: "On the right we have dropped most of the rules. A corner peg may leave in one move, and all \
                other pegs vanish for free. This [relaxed problem](relaxed-problem) is easy: it takes 2 \
                moves.\n\
                Dropping rules can only make a puzzle cheaper. So the exact cost of a relaxed problem is an \
                admissible h, and a consistent one. That is where our count of corners came from.",
            picture: Picture::Diagram(Diagram::Relaxation),
            prediction: None,
        },
        Stop {
            topic: "peg-types",
            title: "Gold stays on gold",
            words: "Every second hole of every second row is painted gold. A jump goes two holes, as the arrows \
                show, so a peg on gold always lands on gold. Such a family of holes is a [peg \
                type](peg-type).",
            picture: Picture::Board(BoardFigure::Gold),
            prediction: Some(Prediction {
                prompt: "Can a gold peg ever jump over another gold peg?",
                choices: &[Choice::Words("Yes"), Choice::Words("No")],
                right: 1,
                answer_step: None,
                because: "No two gold holes are next to each other. So a gold peg can be taken off only by a peg \
                    that is not gold.",
            }),
        },
        Stop {
            topic: "gold-moves",
            title: "One more move",
            words: "There are 3 gold pegs, and only one peg may be left. So some peg that is not gold must make \
                a move, to jump over a gold one.\n\
                The 2 ringed corner pegs are gold, so that move is not one of theirs. We can safely add it \
                to their moves, and now h = 2 + 1 = 3.",
            picture: Picture::Board(BoardFigure::GoldAndCorners),
            prediction: None,
        },
        Stop {
            topic: "dominance",
            title: "Higher is better",
            words: "Here is A* with three admissible heuristics. Each is at least as high as the one before in \
                every state, so it [dominates](dominance) that one. Apart from ties, a dominant h never \
                expands more nodes.",
            picture: Picture::Runs(&[
                ("h = 0", runs::UNIFORM_COST),
                ("Corners", runs::A_STAR),
                ("Corners and gold", runs::A_STAR_WITH_GOLD),
            ]),
            prediction: Some(Prediction {
                prompt: "You have two admissible heuristics, and neither dominates. Which is always safe?",
                choices: &[
                    Choice::Words("Their sum"),
                    Choice::Words("The larger of the two"),
                ],
                right: 1,
                answer_step: None,
                because: "The larger is still not too high, and it dominates both. A sum is safe only if no move \
                    is counted twice, as with our corners and gold.",
            }),
        },
        Stop {
            topic: "pattern-database",
            title: "Look it up",
            words: "Another way to relax the puzzle is to look only at the pink holes, and let the rest be full \
                or empty as we please. We solve that for every pattern of pegs on the pink holes, once, by \
                searching back from the goal.\n\
                The table of answers is a [pattern database](pattern-database), and h is one look-up. More \
                holes give a higher h, but each one doubles the table.",
            picture: Picture::Diagram(Diagram::Patterns),
            prediction: None,
        },
        Stop {
            topic: "a-star-memory",
            title: "A* keeps everything",
            words: "Here is A* with the corners again. It made 16 expansions, but it stored 34 nodes: every \
                solid circle, and every hollow one that it never needed.\n\
                A better h puts that off, but does not cure it. On the full board, with a stronger h than \
                ours, it comes to over 350 MiB of memory.",
            picture: Picture::Map(
                MapPicture::at(runs::A_STAR, 71)
                    .without_numbers()
                    .with(&[Count::Expanded, Count::Held]),
            ),
            prediction: None,
        },
        Stop {
            topic: "making-h-recap",
            title: "The trouble: memory again",
            words: "A* stores every node that it reaches, as uniform-cost search did.\n\
                Iterative deepening cured that once. Can it do so again?",
            picture: Picture::Recap(
                &[],
                &[
                    "The exact cost of a relaxed problem is an admissible and consistent heuristic.",
                    "One h dominates another if it is never lower. The largest of several admissible \
                        heuristics is admissible.",
                    "A pattern database stores the exact costs for one part of the state.",
                    "Heuristics may be added only if they never count the same action.",
                ],
            ),
            prediction: None,
        },
    ],
};
