//! The textbook's facts about each search, for the recaps and the table for revision.
//!
//! They are for problems in general. In the bounds, b is the branching factor, d is the depth of the
//! shallowest solution, m is the greatest depth, C* is the optimal cost, and ε is the least cost of an action.

use crate::runs::{self, CourseRun};

/// Each text is in the form that [`crate::markup`] reads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Properties {
    pub name: &'static str,
    /// The node that the search expands next.
    pub takes: &'static str,
    pub complete: &'static str,
    pub optimal: &'static str,
    pub time: &'static str,
    pub memory: &'static str,
    pub run: CourseRun,
}

impl Properties {
    pub const HEADINGS: [&str; 5] = ["Expands next", "Complete?", "Optimal?", "Time", "Memory"];

    /// Returns the facts in the order of [`Properties::HEADINGS`].
    pub fn cells(self) -> [&'static str; 5] {
        [
            self.takes,
            self.complete,
            self.optimal,
            self.time,
            self.memory,
        ]
    }
}

pub const DEPTH_FIRST: Properties = Properties {
    name: "Depth-first",
    takes: "The newest node",
    complete: "No. As a graph search, yes if the states are finite",
    optimal: "No",
    time: "O(b^{m})",
    memory: "O(bm)",
    run: runs::DEPTH_FIRST,
};

pub const BREADTH_FIRST: Properties = Properties {
    name: "Breadth-first",
    takes: "The oldest node",
    complete: "Yes",
    optimal: "If all actions cost the same",
    time: "O(b^{d})",
    memory: "O(b^{d})",
    run: runs::BREADTH_FIRST,
};

pub const UNIFORM_COST: Properties = Properties {
    name: "Uniform-cost",
    takes: "The least g",
    complete: "Yes, if ε is above zero",
    optimal: "Yes",
    time: "O(b^{1 + C*/ε})",
    memory: "O(b^{1 + C*/ε})",
    run: runs::UNIFORM_COST,
};

pub const ITERATIVE_DEEPENING: Properties = Properties {
    name: "Iterative deepening",
    takes: "The newest node, within a rising depth limit",
    complete: "Yes",
    optimal: "If all actions cost the same",
    time: "O(b^{d})",
    memory: "O(bd)",
    run: runs::ITERATIVE_DEEPENING,
};

pub const GREEDY: Properties = Properties {
    name: "Greedy best-first",
    takes: "The least h",
    complete: "No. As a graph search, yes if the states are finite",
    optimal: "No",
    time: "O(b^{m}) at worst",
    memory: "O(b^{m}) at worst",
    run: runs::GREEDY,
};

pub const A_STAR: Properties = Properties {
    name: "A*",
    takes: "The least f = g + h",
    complete: "Yes, if ε is above zero",
    optimal: "If h never overestimates, and cheaper paths are kept",
    time: "Exponential at worst, and less with a better h",
    memory: "Exponential: every node reached",
    run: runs::A_STAR,
};

pub const IDA_STAR: Properties = Properties {
    name: "IDA*",
    takes: "The newest node, within a rising cutoff on f",
    complete: "Yes, if ε is above zero",
    optimal: "If h is admissible",
    time: "Exponential: A*’s, plus repeats",
    memory: "Linear: O(b × C*/ε)",
    run: runs::IDA_STAR,
};

pub const BFIDA_STAR: Properties = Properties {
    name: "BFIDA*",
    takes: "The oldest node, within a rising cutoff on f",
    complete: "Yes, if ε is above zero",
    optimal: "If h is admissible",
    time: "Exponential, but with no repeats in a layer",
    memory: "The nodes within the cutoff",
    run: runs::BFIDA_STAR,
};

pub const BOTH_ENDS: Properties = Properties {
    name: "Bidirectional BFIDA*",
    takes: "As BFIDA*, from the cheaper end",
    complete: "As BFIDA*",
    optimal: "If both sides’ h are admissible",
    time: "Often saves the last iteration",
    memory: "As BFIDA*, for each side",
    run: runs::BOTH_ENDS,
};

pub const ALL: [Properties; 9] = [
    DEPTH_FIRST,
    BREADTH_FIRST,
    UNIFORM_COST,
    ITERATIVE_DEEPENING,
    GREEDY,
    A_STAR,
    IDA_STAR,
    BFIDA_STAR,
    BOTH_ENDS,
];
