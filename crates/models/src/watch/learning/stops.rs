//! The content of the course. Each chapter ends with a weakness of its search, which motivates the next
//! chapter.

use lastpeg_links::Chapter;
use lastpeg_search::Variant;

use super::course::{CourseRun, Prediction, Stop};
use crate::watch::Panel;

pub const STOPS: [Stop; 28] = [
    Stop {
        chapter: Chapter::BreadthFirst,
        title: "A node",
        run: CourseRun::Plain(Variant::BreadthFirst),
        step: 3,
        highlight: Panel::Node,
        second_highlight: None,
        words: "The task is to leave one peg, on the double ring, in the fewest moves. A peg jumps over a neighbour \
            into an empty hole, and the neighbour is taken off. Each position that a search reaches is a node. This \
            one is the start, with 9 pegs, reached in no moves.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BreadthFirst,
        title: "Children and layers",
        run: CourseRun::Plain(Variant::BreadthFirst),
        step: 9,
        highlight: Panel::Children,
        second_highlight: Some(Panel::Map),
        words: "To expand a node is to try each of its jumps. The start has 5, so it has 5 children. Every jump \
            takes one peg, so each layer of the search is one column of the map. The pale nodes are still to \
            come.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BreadthFirst,
        title: "Jumps and moves",
        run: CourseRun::Plain(Variant::BreadthFirst),
        step: 12,
        highlight: Panel::Node,
        second_highlight: None,
        words: "A move is one peg's whole run of jumps, and g counts the moves made so far. Here g = 1, and the \
            ringed peg on d3 has just landed.",
        prediction: Some(Prediction {
            prompt: "That peg jumps again, to d5. What is the child's g?",
            choices: &["1", "2"],
            right: 0,
            answer_step: 16,
            because: "It is still the same move, so the jump costs +0. A layer counts jumps, but g counts moves.",
        }),
    },
    Stop {
        chapter: Chapter::BreadthFirst,
        title: "Duplicates",
        run: CourseRun::Plain(Variant::BreadthFirst),
        step: 21,
        highlight: Panel::Node,
        second_highlight: Some(Panel::Code),
        words: "The same two jumps, made in the other order, have led to a position that the next layer already has. \
            It is kept only once. The pseudocode lights the line that has just run, and the arrows below step \
            through it whenever you like.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BreadthFirst,
        title: "The trouble: it looks everywhere",
        run: CourseRun::Plain(Variant::BreadthFirst),
        step: 266,
        highlight: Panel::Map,
        second_highlight: Some(Panel::Readouts),
        words: "The goal is in the very last layer, so breadth-first search expands all 69 nodes to learn that 5 \
            moves are the fewest. On the full board it expands over 23 million. Could we tell in advance which are \
            not worth the work?",
        prediction: None,
    },
    Stop {
        chapter: Chapter::AStar,
        title: "h: moves still needed",
        run: CourseRun::Plain(Variant::AStar),
        step: 2,
        highlight: Panel::Node,
        second_highlight: None,
        words: "A* looks ahead. It counts moves that must still be made, and calls that count h. Nothing can jump \
            over the outer corner of an arm, so each peg in a pink ring needs a move of its own. That makes 2; the \
            gold comes next.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::AStar,
        title: "The rest of h",
        run: CourseRun::Plain(Variant::AStar),
        step: 2,
        highlight: Panel::Node,
        second_highlight: None,
        words: "Pegs hop two holes at a time, so those on gold stay on gold. No corner peg can take them. One other \
            move might take them all, so we add only 1, and h = 3. An h that may count too few, but never too many, \
            is admissible.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::AStar,
        title: "f = g + h",
        run: CourseRun::Plain(Variant::AStar),
        step: 8,
        highlight: Panel::Waiting,
        second_highlight: None,
        words: "Any win through a node costs at least f = g + h. A* keeps the nodes that it has yet to expand on an \
            open list, in order of f, and always takes the first.",
        prediction: Some(Prediction {
            prompt: "Every win passes through one of these 5 nodes. What is the least that a win could cost?",
            choices: &["3", "4", "5"],
            right: 0,
            answer_step: 9,
            because: "The least f on the open list is 3, so no win is shorter. A* has now taken that node.",
        }),
    },
    Stop {
        chapter: Chapter::AStar,
        title: "The goal appears",
        run: CourseRun::Plain(Variant::AStar),
        step: 43,
        highlight: Panel::Waiting,
        second_highlight: Some(Panel::Bounds),
        words: "The least f still waiting is 4, so the search has proved that no win is shorter. This last jump has \
            reached the goal, with f = 5, and put it on the open list.",
        prediction: Some(Prediction {
            prompt: "May A* stop now?",
            choices: &["Yes", "No"],
            right: 1,
            answer_step: 44,
            because: "Nodes with f = 4 are still waiting, and one might lead to a win in 4. A* stops only when it takes the goal.",
        }),
    },
    Stop {
        chapter: Chapter::AStar,
        title: "The trouble: it keeps everything",
        run: CourseRun::Plain(Variant::AStar),
        step: 113,
        highlight: Panel::Map,
        second_highlight: None,
        words: "A* takes the goal after 24 expansions, where breadth-first needed 69. But it has stored every node \
            that it has seen, and the 33 on its open list, drawn hollow, were never expanded. On the full board that comes to over \
            350 MiB of memory.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::IdaStar,
        title: "The cutoff",
        run: CourseRun::Plain(Variant::IdaStar),
        step: 5,
        highlight: Panel::Children,
        second_highlight: None,
        words: "Iterative-deepening A*, or IDA*, stores almost nothing. It goes depth-first, always taking the \
            newest node off a stack, and it cuts any child whose f is over a cutoff. The first cutoff is the start's \
            own f, which is 3.",
        prediction: Some(Prediction {
            prompt: "The next child has g = 1 and h = 3. What becomes of it?",
            choices: &["Kept", "Cut"],
            right: 1,
            answer_step: 6,
            because: "Its f is 4, which is over the cutoff of 3. It is dropped, with all that lies beyond it.",
        }),
    },
    Stop {
        chapter: Chapter::IdaStar,
        title: "A failed iteration is a proof",
        run: CourseRun::Plain(Variant::IdaStar),
        step: 30,
        highlight: Panel::Bounds,
        second_highlight: None,
        words: "The stack is empty, and no win has turned up. That proves that no win takes 3 moves or fewer. The \
            cutoff rises to the least f that was cut, 4, and the search starts again. Each such pass is an \
            iteration.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::IdaStar,
        title: "Here again",
        run: CourseRun::Plain(Variant::IdaStar),
        step: 129,
        highlight: Panel::Map,
        second_highlight: None,
        words: "The red ring marks a node that this iteration has expanded already, after the same jumps in another \
            order. We can see that, but IDA* cannot. With no record of where it has been, it does the work again.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::IdaStar,
        title: "The trouble: it repeats itself",
        run: CourseRun::Plain(Variant::IdaStar),
        step: 449,
        highlight: Panel::Map,
        second_highlight: None,
        words: "IDA* never had more than 9 nodes on its stack. But it made 103 expansions, 29 of them such repeats, \
            where A* made 24. On the full board it is still not done after 20 million.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BfidaStar,
        title: "Layers under a cutoff",
        run: CourseRun::Plain(Variant::Forward),
        step: 60,
        highlight: Panel::Children,
        second_highlight: None,
        words: "Breadth-first IDA*, or BFIDA*, keeps the rising cutoff, but runs each iteration a layer at a time. A \
            child over the cutoff is still cut at once, and never stored.",
        prediction: Some(Prediction {
            prompt: "The next jump, f3-d3, leads to a position that the next layer already has. What happens?",
            choices: &["It is expanded twice", "The two merge"],
            right: 1,
            answer_step: 61,
            because: "All the ways to a position end in the same layer, so looking there finds every repeat.",
        }),
    },
    Stop {
        chapter: Chapter::BfidaStar,
        title: "No repeats",
        run: CourseRun::Plain(Variant::Forward),
        step: 353,
        highlight: Panel::Map,
        second_highlight: None,
        words: "With no repeats inside an iteration, BFIDA* makes 68 expansions where IDA* made 103. It holds only \
            the nodes within the cutoff, so on the full board it needs under 50 MiB, where A* needed over 350.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BfidaStar,
        title: "Pruning the hopeless",
        run: CourseRun::Pruned(Variant::Forward),
        step: 49,
        highlight: Panel::Node,
        second_highlight: None,
        words: "Now we switch on prunes. These weights are a pagoda: no jump can raise the total under the pegs. \
            This child weighs less than the goal, so it is pruned. A cut child may return at a higher cutoff, but a \
            pruned one can never win.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BfidaStar,
        title: "The trouble: the last iteration",
        run: CourseRun::Pruned(Variant::Forward),
        step: 255,
        highlight: Panel::Map,
        second_highlight: None,
        words: "With prunes the iterations take 5, 15 and 18 expansions. The second had already proved that 5 moves \
            are needed, so all that the last adds is an example. On the full board that last iteration is 80% of the \
            work.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BothEnds,
        title: "The frontier",
        run: CourseRun::Pruned(Variant::Bidirectional),
        step: 40,
        highlight: Panel::Map,
        second_highlight: None,
        words: "Now the search remembers its frontier: the nodes that had a child cut. There are 3, with halos. Any \
            win that it has not yet seen must pass through one of them.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BothEnds,
        title: "From the other end",
        run: CourseRun::Pruned(Variant::Bidirectional),
        step: 49,
        highlight: Panel::Node,
        second_highlight: None,
        words: "A second search, in orange, sets out from the goal and plays backward. In an un-jump a peg hops two \
            holes, and leaves a new peg between. Its h counts what is yet to be filled, such as the ringed corners. \
            It has its own cutoff and frontier.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BothEnds,
        title: "Whose turn?",
        run: CourseRun::Pruned(Variant::Bidirectional),
        step: 53,
        highlight: Panel::Map,
        second_highlight: None,
        words: "The sides take turns, an iteration at a time. The forward side's last iteration made 5 expansions, \
            and the backward side's made 1.",
        prediction: Some(Prediction {
            prompt: "Which side should go next?",
            choices: &["Forward", "Backward"],
            right: 1,
            answer_step: 54,
            because: "The side that was cheaper last time is likely to be cheaper again, and a proof from either end is as good.",
        }),
    },
    Stop {
        chapter: Chapter::BothEnds,
        title: "A proof from either end",
        run: CourseRun::Pruned(Variant::Bidirectional),
        step: 103,
        highlight: Panel::Bounds,
        second_highlight: None,
        words: "The backward side has found no win within 4 moves, so its cutoff rises to 5. No win is shorter than \
            that, but the search has no example yet.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BothEnds,
        title: "The sides meet",
        run: CourseRun::Pruned(Variant::Bidirectional),
        step: 168,
        highlight: Panel::Map,
        second_highlight: Some(Panel::Bounds),
        words: "The forward side, still at a cutoff of 4, has reached a node on the backward frontier. Its 2 moves \
            and the other side's 3 join into a win in 5.",
        prediction: Some(Prediction {
            prompt: "May the search stop, once this layer is done?",
            choices: &["Yes", "No"],
            right: 0,
            answer_step: 171,
            because: "The backward side has proved that 5 moves are needed, and a win in 5 is in hand. The bounds have met.",
        }),
    },
    Stop {
        chapter: Chapter::BothEnds,
        title: "Why we may stop now",
        run: CourseRun::Pruned(Variant::Bidirectional),
        step: 171,
        highlight: Panel::Bounds,
        second_highlight: None,
        words: "Neither side ever ran the iteration at a cutoff of 5. The whole search took 21 expansions, against \
            38 going forward alone. This is Barker and Korf's Bidirectional BFIDA*. One trouble is left: every proof \
            so far has trusted h.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BreakingH,
        title: "A weight on h",
        run: CourseRun::Weighted,
        step: 8,
        highlight: Panel::Waiting,
        second_highlight: None,
        words: "To hurry A*, multiply h by a weight. On this triangle f = g + 1.5 h, which can count too many moves, \
            so it is no longer admissible. The map now has a dot for each position.",
        prediction: Some(Prediction {
            prompt: "Must the first win that A* takes still be a shortest one?",
            choices: &["Yes", "No"],
            right: 1,
            answer_step: 1368,
            because: "It found 11, and the optimum is 10. It did make only 275 expansions, where plain A* makes 932.",
        }),
    },
    Stop {
        chapter: Chapter::BreakingH,
        title: "Wrongly passed over",
        run: CourseRun::Weighted,
        step: 8,
        highlight: Panel::Node,
        second_highlight: None,
        words: "Here is where it went wrong. This child has g = 2, and 8 more moves would win from it, for a win in \
            10. But its f is 2 + 1.5 × 6 = 11, no less than the goal's, so it was still waiting when the goal was \
            taken.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BreakingH,
        title: "An h that is not consistent",
        run: CourseRun::Patchy,
        step: 588,
        highlight: Panel::Children,
        second_highlight: None,
        words: "Take a simpler h, and set it to 0 whenever the number of pegs is odd. That is admissible, but not \
            consistent: one jump can lower h by more than the jump costs. So A* expanded this position too soon, at \
            g = 6. It has just found a way there with g = 5, and must reopen it: put it back on the open list.",
        prediction: None,
    },
    Stop {
        chapter: Chapter::BreakingH,
        title: "Right, but slower",
        run: CourseRun::Patchy,
        step: 14065,
        highlight: Panel::Bounds,
        second_highlight: None,
        words: "A* still finds the optimum of 10, after 154 reopenings and 2,440 expansions. Without the zeros it \
            makes 2,170, and reopens nothing. Admissible makes the answer right; consistent means that no node is \
            expanded twice.",
        prediction: None,
    },
];

/// Returns the index in [`STOPS`] of a chapter's stop, given its number from 1. A number beyond the
/// chapter's end gives the chapter's last stop.
pub fn place_of(chapter: Chapter, number: usize) -> usize {
    let places = (0..STOPS.len()).filter(|&place| STOPS[place].chapter == chapter);
    places.take(number).last().unwrap_or(0)
}

/// Returns a stop's number in its chapter, from 1, and the number of stops in that chapter.
pub fn number_of(place: usize) -> (usize, usize) {
    let [first, last] = [1, usize::MAX].map(|number| place_of(STOPS[place].chapter, number));
    (place - first + 1, last - first + 1)
}
