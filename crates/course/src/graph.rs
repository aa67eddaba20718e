//! A* on a graph that is written out in full, with any h.
//!
//! The solver's own A* takes its h from the board. The course also needs an h that the student sets, and the
//! perfect h, and both are simplest as a table with a value for each node.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The cost from a node that cannot reach a goal. It is small enough that adding to it cannot overflow.
pub const INFINITE: u32 = u32::MAX / 2;

/// A graph with no cycles. Node 0 is the start, and every edge leads to a higher node.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    /// Each node's children, with the cost of the edge to each.
    pub edges: Vec<Vec<(usize, u32)>>,
    pub goals: Vec<usize>,
}

/// What A* did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    /// The nodes in the order of their expansion, up to and including the goal. A reopened node is listed
    /// again.
    pub expanded: Vec<usize>,
    /// The f of each of those expansions.
    pub f: Vec<u32>,
    /// The solution's nodes from the start, which are none if there is no solution.
    pub path: Vec<usize>,
    pub cost: u32,
}

impl Graph {
    /// Returns the perfect h: the least cost from each node to a goal.
    pub fn true_costs(&self) -> Vec<u32> {
        let mut costs = vec![INFINITE; self.edges.len()];
        for (node, edges) in self.edges.iter().enumerate().rev() {
            let through = edges.iter().map(|&(child, cost)| cost + costs[child]);
            costs[node] = match self.goals.contains(&node) {
                true => 0,
                false => through.fold(INFINITE, u32::min),
            };
        }
        costs
    }

    /// Runs A*, which reopens a node when it finds a cheaper path to it. As in the solver, ties go to the
    /// least h and then to the newest node.
    pub fn a_star(&self, h: &[u32]) -> Trace {
        let mut g = vec![INFINITE; self.edges.len()];
        let mut parents = vec![None; self.edges.len()];
        let mut open = BinaryHeap::from([(Reverse(h[0]), Reverse(h[0]), 0, 0)]);
        let (mut trace, mut added) = (Trace::default(), 0);
        g[0] = 0;
        while let Some((Reverse(f), _, _, node)) = open.pop() {
            // The entry is stale if a cheaper path to its node has been queued since.
            if f > g[node] + h[node] {
                continue;
            }
            trace.expanded.push(node);
            trace.f.push(f);
            if self.goals.contains(&node) {
                trace.path = std::iter::successors(Some(node), |&node| parents[node]).collect();
                trace.path.reverse();
                trace.cost = g[node];
                break;
            }
            for &(child, cost) in &self.edges[node] {
                if g[node] + cost < g[child] {
                    (g[child], parents[child]) = (g[node] + cost, Some(node));
                    added += 1;
                    open.push((
                        Reverse(g[child] + h[child]),
                        Reverse(h[child]),
                        added,
                        child,
                    ));
                }
            }
        }
        trace
    }
}
