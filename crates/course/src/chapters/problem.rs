//! The chapter that states the puzzle as a search problem.

use crate::{BoardFigure, Chapter, Choice, Diagram, Picture, Prediction, Stop};

pub const CHAPTER: Chapter = Chapter {
    title: "A search problem",
    summary: "States, actions, costs and a goal. Tree search and graph search.",
    stops: &[
        Stop {
            topic: "states",
            title: "The puzzle",
            words: "A peg jumps over a neighbour into an empty hole, as the arrow shows, and the neighbour is \
                taken off. The task is to leave one peg, on the double ring.\n\
                Each arrangement of pegs is a [state](state). This one, with 8 pegs, is the start, or \
                [initial state](initial-state). The check for one peg on the ring is the [goal \
                test](goal-test).",
            picture: Picture::Board(BoardFigure::Start),
            prediction: None,
        },
        Stop {
            topic: "actions",
            title: "Try every jump",
            words: "The start has 4 legal jumps, and each leads to a new state. A jump is an [action](action), \
                and the rule for its result is the [transition model](transition-model).\n\
                A search keeps a record, called a [node](node), of each state that it reaches and how it got \
                there. To [expand](expand) a node is to try all its actions. The new nodes are its \
                [children](child).",
            picture: Picture::Diagram(Diagram::Children),
            prediction: None,
        },
        Stop {
            topic: "path-cost",
            title: "What a jump costs",
            words: "We want to win in the fewest [moves](move). A move is all the jumps that one peg makes in a \
                row, so only its first jump costs 1.\n\
                The total cost from the start is the [path cost](path-cost), written g.",
            picture: Picture::Diagram(Diagram::Costs),
            prediction: Some(Prediction {
                prompt: "The peg that has just jumped now jumps again. What is g then?",
                choices: &[Choice::Words("1"), Choice::Words("2")],
                right: 0,
                answer_step: None,
                because: "It is still the same move, so that jump costs 0. A jump by any other peg begins a new \
                    move, and makes g = 2.",
            }),
        },
        Stop {
            topic: "state-space",
            title: "Every state at once",
            words: "Each circle is one of the 35 states that the start can reach, and each line is a jump. A \
                jump takes off a peg, so it always leads one column to the right. This map is the [state \
                space](state-space).\n\
                A path from the start to the goal is a [solution](solution). All of them run inside the \
                green band, and the rest are dead ends. A search cannot see the map: it finds its way by \
                expanding nodes.",
            picture: Picture::StateSpace,
            prediction: None,
        },
        Stop {
            topic: "branching-factor",
            title: "Every path at once",
            words: "Here each path gets its own branch. This is the [search tree](search-tree), and a node’s \
                [depth](depth) is the number of actions from the start.\n\
                The number of children that a node has is the [branching factor](branching-factor), b. Ours \
                starts at 4, and falls as the pegs run out.",
            picture: Picture::Tree {
                marks_repeats: false,
            },
            prediction: Some(Prediction {
                prompt: "If every node had 10 children, how many nodes would there be at depth 6?",
                choices: &[Choice::Words("60"), Choice::Words("1,000,000")],
                right: 1,
                answer_step: None,
                because: "Each level multiplies the nodes by 10, and 6 levels make a million. In general, depth d \
                    has b^{d} nodes.",
            }),
        },
        Stop {
            topic: "duplicates",
            title: "Two ways to one state",
            words: "The same two jumps, made in either order, lead to the same state. The second way there adds \
                nothing new, so it is a [redundant path](redundant-path).\n\
                Textbooks often search a road map, where a path can even loop back to where it has been. \
                Ours never can, because every jump takes off a peg.",
            picture: Picture::Diagram(Diagram::TwoPaths),
            prediction: None,
        },
        Stop {
            topic: "tree-search",
            title: "The price of forgetting",
            words: "Each hollow red node repeats a state that is already in the tree. The tree has 177 nodes, \
                but only 35 different states.\n\
                A [tree search](tree-search) does not remember where it has been, so it may visit them all. \
                A [graph search](graph-search) keeps a table of the states that it has reached, and drops a \
                repeat unless it is cheaper. It saves time, and pays in memory.",
            picture: Picture::Tree {
                marks_repeats: true,
            },
            prediction: None,
        },
        Stop {
            topic: "problem-recap",
            title: "The trouble: too many states",
            words: "Our puzzle fits on one screen, but the full game has millions of states.\n\
                A search has to choose which node to expand next. Each search in this course is one way of \
                choosing.",
            picture: Picture::Recap(
                &[],
                &[
                    "A problem has states, an initial state, actions with costs, a transition model, and \
                        a goal test.",
                    "Expanding a node makes its children. The cost of the path to a node is its g.",
                    "With branching factor b, depth d of the search tree has at most b^{d} nodes.",
                    "A graph search remembers the states that it has reached. A tree search does not.",
                ],
            ),
            prediction: None,
        },
    ],
};
