//! Everything that the visualizer shows of one step.

use lastpeg_puzzle::{Jump, Pegs, Problem};
use lastpeg_theory::{Estimate, Pagoda, PegType, Side};
use serde::{Deserialize, Serialize};

use crate::{Event, Fate, Progress, Solution};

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
    /// The first few nodes on the open list or stack, in the order that they will be taken. A layered
    /// search has `None`.
    pub waiting: Option<Vec<Waiting>>,
    /// Whether this step raised the proved lower bound. It is always false for a layered search.
    pub proves_more: bool,
    pub progress: Progress,
}

impl Frame {
    /// Returns the number of nodes on the path from the root to the node being expanded. If no node is
    /// being expanded, it counts those on the best solution, if there is one.
    pub fn path_length(&self, problem: Problem) -> usize {
        let to_node = |node: &NodeView| node.side.depth(problem, node.position.len());
        let jumps = self.node.as_ref().map(to_node);
        jumps
            .or(self.best.as_ref().map(|win| win.jumps.len()))
            .map_or(0, |jumps| jumps + 1)
    }
}

/// A node on the open list or the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waiting {
    pub position: Pegs,
    /// The peg that can continue its move, if any.
    pub landed: Pegs,
    pub g: u8,
    pub h: u8,
    /// Whether this step added the node.
    pub is_new: bool,
}

/// The node being expanded, with its children.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeView {
    pub side: Side,
    pub position: Pegs,
    pub g: u8,
    /// The pegs that can continue their move at no cost.
    pub landed: Pegs,
    pub estimate: Estimate,
    /// All the node's children in order, including those whose `Child` event is still to come.
    pub children: Vec<ChildView>,
    /// The number of children whose fate has been reported. At a `Child` event, the last of those is the
    /// event's child.
    pub decided: usize,
    pub met_before: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChildView {
    /// The jump in the direction that the peg travels, which on the backward side is an un-jump.
    pub jump: Jump,
    /// The child's position in its parent's orientation, which may not be the symmetric image that is
    /// stored.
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
    /// The g that the open list had already recorded for this node.
    Seen(u8),
    /// The cheapest copy of the child that was generated earlier, which may be a symmetric image, and the
    /// jump that generated it.
    Twin {
        position: Pegs,
        g: u8,
        jump: Jump,
    },
}

/// A failed pagoda test. On the forward side the child's `sum` is below the `limit`, and on the backward
/// side it is above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PagodaViolation {
    pub sum: i32,
    pub limit: i32,
    /// Whether the limit comes from the other side's frontier. If not, it is the goal's or the start's own
    /// sum.
    pub propagated: bool,
}

/// One of a few nodes, evenly spread through a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SampleNode {
    pub position: Pegs,
    pub g: u8,
    pub h: u8,
}
