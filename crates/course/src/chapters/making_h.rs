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
                Dropping rules can never make a puzzle cost more. So the exact cost of a relaxed problem is \
                an admissible h, and a consistent one. That is where our count of corners came from.",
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
                prompt: "Can a peg on gold ever jump over another peg on gold?",
                choices: &[Choice::Words("Yes"), Choice::Words("No")],
                right: 1,
                answer_step: None,
                because: "No two gold holes are next to each other. So a peg on gold can be taken off only by a \
                    peg that is not on gold.",
            }),
        },
        Stop {
            topic: "gold-moves",
            title: "One more move",
            words: "The 3 ringed pegs are on gold, and only one peg may be left. So some peg that is not on gold \
                must make a move, to jump over one of them.\n\
                Our 2 corner pegs are both on gold, so that move is not one of theirs. We can safely add it \
                to their moves, and now h = 2 + 1 = 3.",
            picture: Picture::Board(BoardFigure::GoldPegs),
            prediction: None,
        },
        Stop {
            topic: "dominance",
            title: "Higher is better",
            words: "At the start, these three heuristics say 0, 2 and 3. Each is at least as high as the one \
                before in every state, so it [dominates](dominance) that one, and A* does no more work, ties \
                aside.",
            picture: Picture::Runs(&[
                ("h = 0", runs::UNIFORM_COST),
                ("Corners", runs::A_STAR),
                ("Corners and gold", runs::A_STAR_WITH_GOLD),
            ]),
            prediction: Some(Prediction {
                prompt: "Two other admissible heuristics say 4 and 6. What is the highest h that is sure to be \
                    admissible?",
                choices: &[Choice::Words("4"), Choice::Words("6"), Choice::Words("10")],
                right: 1,
                answer_step: None,
                because: "Neither is too high, so the larger is not, and it dominates both. A sum is safe only if \
                    no move is counted twice, as with our corners and gold.",
            }),
        },
        Stop {
            topic: "pattern-database",
            title: "Look it up",
            words: "Another way to relax the puzzle is to look only at the pink holes. The pegs on them make a \
                pattern. We pretend that there is always a peg to jump over and a hole to land in, and count \
                the moves that clear the pattern.\n\
                We do that once for every pattern, and store the answers in a table. Here are three of its \
                entries. This is a [pattern database](pattern-database), and h is then one look-up.",
            picture: Picture::Diagram(Diagram::Patterns),
            prediction: None,
        },
        Stop {
            topic: "pattern-size",
            title: "A larger table knows more",
            words: "Each pink hole is either full or empty, so each one doubles the number of patterns.\n\
                With only the corners, the table is small, and says no more than our first h. With twice as \
                many holes, it sees that the start needs a third move. A pattern database buys a higher h \
                with memory.",
            picture: Picture::Diagram(Diagram::PatternSizes),
            prediction: None,
        },
        Stop {
            topic: "a-star-memory",
            title: "A* keeps everything",
            words: "Here is A* with the corners again. It made 16 expansions, but it stored 34 nodes. They are \
                in the solid circles and the hollow ones, and a few circles hold two.\n\
                A better h puts that off, but does not cure it. On the full board, with a stronger h than \
                ours, it comes to over 350 MiB (megabytes) of memory.",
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
