//! The chapter on uniform-cost search.

use crate::{
    Chapter, Choice, Count, Diagram, MapPicture, Picture, Prediction, Stop, properties, roads, runs,
};

pub const CHAPTER: Chapter = Chapter {
    title: "Uniform-cost search",
    summary: "Take the cheapest node first, and prove a lower bound.",
    stops: &[
        Stop {
            topic: "uniform-cost",
            title: "Take the cheapest",
            words: "Each circle shows its g. This search always takes the waiting node with the least g, \
                whichever layer it is in. That is [uniform-cost search](uniform-cost), also known as \
                Dijkstra’s algorithm.",
            picture: Picture::Map(MapPicture::at(runs::UNIFORM_COST, 31)),
            prediction: Some(Prediction {
                prompt: "Which waiting node does it expand next?",
                choices: &[
                    Choice::Node("c1,d1,e2,b3,e3,g3", "g = 2"),
                    Choice::Node("b3,c3,d3,e3,g4,g5", "g = 1"),
                    Choice::Node("c1,d1,e1,b3,g3", "g = 2"),
                ],
                right: 1,
                answer_step: Some(36),
                because: "B has the least g. It is two jumps from the start, but one peg made both, so they are \
                    one move.",
            }),
        },
        Stop {
            topic: "lower-bound",
            title: "What the search has proved",
            words: "Every node with g under 3 has now been expanded, and none was the goal. So any solution \
                takes at least 3 moves.\n\
                That is a [lower bound](lower-bound). The gauge under the map crosses out the costs that it \
                rules out. Beside it is the best solution found, which is ∞, infinity, while there is none. \
                When the two numbers meet, that solution is proved to be optimal.",
            picture: Picture::Map(MapPicture::at(runs::UNIFORM_COST, 100).with(&[Count::Bounds])),
            prediction: None,
        },
        Stop {
            topic: "move-under-way",
            title: "The same pegs, at two prices",
            words: "These boards have the same pegs, and the same next jump. On the left it costs 0, because \
                that peg has just landed. On the right it costs 1.\n\
                So a search that counts cost must also remember the [move under way](move-under-way), and \
                these are two nodes. The map draws them as one circle. That is why it can count more nodes \
                than you see circles.",
            picture: Picture::Diagram(Diagram::MoveUnderWay),
            prediction: None,
        },
        Stop {
            topic: "uniform-cost-result",
            title: "The first goal is the cheapest",
            words: "It takes nodes in order of cost, so the first goal that it takes is a cheapest one. The \
                gauge has met at 4 moves, after 38 expansions.\n\
                It left a few circles unexpanded, but took others twice, with different moves under way. \
                Unlike breadth-first search, it is optimal on any problem, as long as no cost is negative.",
            picture: Picture::Map(MapPicture::at(runs::UNIFORM_COST, 154).with(&[
                Count::Expanded,
                Count::Held,
                Count::Bounds,
            ])),
            prediction: None,
        },
        Stop {
            topic: "cost-bound",
            title: "How deep can it go?",
            words: "Say that the best solution costs 10, and that every action costs at least 2. Then no path \
                within that cost has more than 10 ÷ 2 = 5 actions. The search cannot wander off for ever, so \
                it is complete.\n\
                Textbooks call the best cost C*, and the least cost of an action ε, said “epsilon”. If ε is \
                above zero, the depth is at most C*/ε. Children go one deeper, so time and memory are O(b^{1 \
                + C*/ε}). Our puzzle’s ε is zero, but its paths all end.",
            picture: Picture::Roads(&roads::CHAIN),
            prediction: None,
        },
        Stop {
            topic: "uniform-cost-recap",
            title: "The trouble: memory",
            words: "Like breadth-first search, uniform-cost search stores every node that it reaches.\n\
                Could we have an optimal answer in the small memory of depth-first search?",
            picture: Picture::Recap(
                &[properties::UNIFORM_COST],
                &[
                    "The least g on the open list is a lower bound on the cost of any solution.",
                    "It tests for the goal when it takes a node, not when it first reaches one.",
                ],
            ),
            prediction: None,
        },
    ],
};
