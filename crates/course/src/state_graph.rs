//! A small problem's whole state space, on which A* can run with any share of the perfect h.

use lastpeg_puzzle::{Hole, Pegs, Problem};
use lastpeg_theory::Side;
use rustc_hash::FxHashMap;

use crate::graph::{Graph, INFINITE, Trace};

pub struct StateGraph {
    /// Each node's pegs, and the peg that can continue its move at no cost.
    pub states: Vec<(Pegs, Option<Hole>)>,
    graph: Graph,
    true_costs: Vec<u32>,
}

impl StateGraph {
    /// Lists every state that the start reaches, so the problem must be small.
    pub fn of(problem: Problem) -> StateGraph {
        let board = problem.board();
        let mut states = vec![(problem.start(), None)];
        let mut numbers = FxHashMap::default();
        let mut graph = Graph::default();
        while let Some(&(pegs, moving)) = states.get(graph.edges.len()) {
            if problem.finish().is_met_by(pegs) {
                graph.goals.push(graph.edges.len());
            }
            let edges = board.legal_jumps(pegs).map(|jump| {
                let after = jump.toggle(pegs);
                let goes_on = Side::Forward.can_continue(board, after, jump.to);
                let child = (after, goes_on.then_some(jump.to));
                let number = *numbers.entry(child).or_insert_with(|| {
                    states.push(child);
                    states.len() - 1
                });
                (number, u32::from(moving != Some(jump.from)))
            });
            graph.edges.push(edges.collect());
        }
        StateGraph {
            states,
            true_costs: graph.true_costs(),
            graph,
        }
    }

    /// Returns the fewest moves that solve the problem.
    pub fn optimum(&self) -> u32 {
        self.true_costs[0]
    }

    /// Runs A* with an h that is the true cost, but at most `cap`. A cap of 0 gives h = 0, and a cap of
    /// [`StateGraph::optimum`] or more is lifted, which gives the perfect h.
    pub fn a_star(&self, cap: u32) -> Trace {
        let cap = if cap < self.optimum() { cap } else { INFINITE };
        let h: Vec<u32> = self.true_costs.iter().map(|&cost| cost.min(cap)).collect();
        self.graph.a_star(&h)
    }
}
