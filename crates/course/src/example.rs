//! The small graph on which the student changes h, and the checks of that h.
//!
//! ```text
//!      1   P   1
//!   S            R  --4--  G
//!      2   Q   2
//! ```

use crate::graph::{Graph, Trace};

pub const NAMES: [char; 5] = ['S', 'P', 'Q', 'R', 'G'];
/// The edges, each as its two nodes and its cost.
pub const EDGES: [(usize, usize, u32); 5] = [(0, 1, 1), (0, 2, 2), (1, 3, 1), (2, 3, 2), (3, 4, 4)];

/// The h of each node, in the order of [`NAMES`]. The goal's is always 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimates(pub [u32; 5]);

pub fn graph() -> Graph {
    let mut edges = vec![Vec::new(); NAMES.len()];
    for (from, to, cost) in EDGES {
        edges[from].push((to, cost));
    }
    Graph {
        edges,
        goals: vec![NAMES.len() - 1],
    }
}

fn named(nodes: &[usize]) -> String {
    let names: Vec<String> = nodes.iter().map(|&node| NAMES[node].into()).collect();
    names.join(", ")
}

impl Estimates {
    pub const MOST: u32 = 9;

    /// Returns these estimates with one raised or lowered, but kept from 0 to [`Estimates::MOST`].
    #[must_use]
    pub fn changed(mut self, node: usize, by: i32) -> Estimates {
        self.0[node] = self.0[node].saturating_add_signed(by).min(Estimates::MOST);
        self
    }

    /// Returns the nodes whose h is over their true cost.
    pub fn overestimates(self) -> Vec<usize> {
        let costs = graph().true_costs();
        let nodes = 0..NAMES.len();
        nodes.filter(|&node| self.0[node] > costs[node]).collect()
    }

    /// Returns the edges along which h drops by more than their cost.
    pub fn inconsistent_edges(self) -> Vec<(usize, usize, u32)> {
        let drops = |&(from, to, cost): &(usize, usize, u32)| self.0[from] > cost + self.0[to];
        EDGES.into_iter().filter(drops).collect()
    }

    pub fn trace(self) -> Trace {
        graph().a_star(&self.0)
    }

    /// Returns whether h is admissible, with a sentence that says why.
    pub fn admissibility(self) -> (bool, String) {
        let Some(&node) = self.overestimates().first() else {
            return (true, "Admissible: no h is over its true cost.".into());
        };
        let (name, h, cost) = (NAMES[node], self.0[node], graph().true_costs()[node]);
        let words = format!("Not admissible: {name} has h = {h}, but its true cost is {cost}.");
        (false, words)
    }

    /// Returns whether h is consistent, with a sentence that says why.
    pub fn consistency(self) -> (bool, String) {
        let Some(&(from, to, cost)) = self.inconsistent_edges().first() else {
            let words = "Consistent: h never drops by more than an edge costs.";
            return (true, words.into());
        };
        let (drop, from, to) = (self.0[from] - self.0[to], NAMES[from], NAMES[to]);
        let words = format!(
            "Not consistent: from {from} to {to}, h drops by {drop}, but the edge costs {cost}."
        );
        (false, words)
    }

    /// Returns whether A* finds the cheapest route, with a sentence that names the one it finds.
    pub fn route(self) -> (bool, String) {
        let (Trace { path, cost, .. }, least) = (self.trace(), graph().true_costs()[0]);
        let verdict = match cost == least {
            true => "That is the cheapest.".into(),
            false => format!("The cheapest costs {least}."),
        };
        let words = format!(
            "A* returns {}, at a cost of {cost}. {verdict}",
            named(&path)
        );
        (cost == least, words)
    }

    /// Returns whether A* expands no node twice, with a sentence that lists its expansions.
    pub fn order(self) -> (bool, String) {
        let (Trace { expanded, f, .. }, reopened) = (self.trace(), self.reopened());
        let with_f = |(&node, f): (&usize, u32)| format!("{}\u{a0}({f})", NAMES[node]);
        let order: Vec<String> = expanded.iter().zip(f).map(with_f).collect();
        let verdict = match reopened[..] {
            [] => "It reopens nothing.".into(),
            _ => format!("It reopens {}.", named(&reopened)),
        };
        let words = format!("A* expands, with each f: {}. {verdict}", order.join(", "));
        (reopened.is_empty(), words)
    }

    /// Returns the nodes that A* expands more than once.
    pub fn reopened(self) -> Vec<usize> {
        let expanded = self.trace().expanded;
        let times = |node: &usize| expanded.iter().filter(|&each| each == node).count();
        (0..NAMES.len()).filter(|node| times(node) > 1).collect()
    }
}
