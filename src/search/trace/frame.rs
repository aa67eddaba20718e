//! Everything that the visualizer shows of one step.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Jump, Pegs, Problem};
use crate::search::{Event, Fate, Progress, Solution};
use crate::theory::{Estimate, Pagoda, PegType, Side};

/// The state just after a step. It is the same by whatever route the step was reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub step: u64,
    pub event: Event,
    /// The node being expanded, from its `Expand` event to its last child.
    pub node: Option<NodeView>,
    /// The solution through a meeting, from its `Meet` event to the node's last child.
    pub joined: Option<Solution>,
    /// The best solution so far.
    pub best: Option<Solution>,
    /// For a search that has an open list or a stack: the first few nodes there, in the order that
    /// they will be taken.
    pub waiting: Option<Vec<Waiting>>,
    /// Such a search has just raised its lower bound.
    pub proves_more: bool,
    pub progress: Progress,
}

impl Frame {
    /// The nodes from the start to the one being expanded, or else along the win that ended the search.
    pub fn path_length(&self, problem: Problem) -> usize {
        let to_node = |node: &NodeView| node.side.depth(problem, node.position.len());
        let jumps = self.node.as_ref().map(to_node);
        jumps
            .or(self.best.as_ref().map(|win| win.jumps.len()))
            .map_or(0, |jumps| jumps + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waiting {
    pub position: Pegs,
    /// The peg that can go on with its move, if any.
    pub landed: Pegs,
    pub g: u8,
    pub h: u8,
    /// This step put it there.
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeView {
    pub side: Side,
    pub position: Pegs,
    pub g: u8,
    /// The pegs that can go on with their move at no cost.
    pub landed: Pegs,
    pub estimate: Estimate,
    /// All of them, in order, even those still to come.
    pub children: Vec<ChildView>,
    /// How many of the children have met their fate. At a `Child` event, the last of those is its child.
    pub decided: usize,
    pub met_before: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChildView {
    /// The way the peg travels, on either side.
    pub jump: Jump,
    /// Facing the same way as its parent.
    pub position: Pegs,
    pub g: u8,
    pub continued: bool,
    pub estimate: Estimate,
    pub fate: Fate,
    pub evidence: Option<Evidence>,
}

/// Why a child was pruned, or what it duplicates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evidence {
    PegType(PegType, PagodaViolation),
    Pagoda(Pagoda, PagodaViolation),
    /// The g with which an open list had seen it.
    Seen(u8),
    /// The cheapest copy to arrive earlier, which may be a mirror image, and how it arrived.
    Twin {
        position: Pegs,
        g: u8,
        jump: Jump,
    },
}

/// Forward, the child's `sum` is below the `limit`. Backward, it is above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PagodaViolation {
    pub sum: i32,
    pub limit: i32,
    /// The limit comes from the other side's frontier. If not, it is the goal's or the start's own sum.
    pub propagated: bool,
}

/// One of a few nodes, evenly spread through a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SampleNode {
    pub position: Pegs,
    pub g: u8,
    pub h: u8,
}
