//! IDA*: depth-first passes under a cutoff on f = g + w h, which rises until a win is within it.
//!
//! It is complete, and returns `Outcome::Unsolvable` if there is no solution. If w is at most 1 it is
//! optimal, because h is admissible, and returns `Outcome::Solved`. With a larger w it returns
//! `Outcome::Found`, unless its lower bound happens to prove the win shortest.
//!
//! It holds only the current path and the untried children along it, so it searches a position again for
//! each way of reaching it.
//!
//! ```
//! use lastpeg_puzzle::{BoardId, Problem};
//! use lastpeg_search::{Options, Variant};
//!
//! let problem = Problem::standard(BoardId::Triangle);
//! let mut run = lastpeg_search::start(problem, Options::of(Variant::IdaStar));
//! assert_eq!(run.finish().moves(), Some(10));
//! // The cutoff rises from h(start) to the cost of the solution.
//! let cutoffs: Vec<u8> = run.progress().iterations.iter().map(|each| each.cutoff.0).collect();
//! assert_eq!(cutoffs, [6, 7, 8, 9, 10]);
//! assert!(run.progress().peak_bytes() < 1024);
//! ```

use crate::Line::*;
use crate::limits::Ending;
use crate::node_by_node::{Log, NodeSearch, OpenNodes, Stack, StateSpace};
use crate::trace::listing::{Pseudocode, lines_in_use};
use crate::{Bound, CodeLine, Cost, Fate, Options};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    ("procedure IDA*(start, goal)",                         &[Begin, Class]),
    ("  cutoff ← f(start)",                                 &[Init]),
    ("  while cutoff < ∞ do",                               &[]),
    ("    stack ← [start]; next ← ∞",                       &[Iteration]),
    ("    while stack is not empty do",                     &[]),
    ("      node ← pop(stack)",                             &[Expand]),
    ("      if node is a goal then return its path",        &[Meet, Finish]),
    ("      for each child of node do",                     &[Jumps]),
    ("        if child cannot win then prune it",           &[TypePrune, PagodaPrune]),
    ("        else if f(child) > cutoff then",              &[Cut]),
    ("          next ← min(next, f(child))",                &[]),
    ("        else push child on stack",                    &[Keep]),
    ("    cutoff ← next",                                   &[IterationEnd]),
    ("  return failure",                                    &[GiveUp]),
];

#[derive(Clone, Default)]
pub struct IdaStar {
    stack: Stack,
    cutoff: Bound,
    /// The least f that this iteration has cut.
    next: Option<Cost>,
}

impl NodeSearch for IdaStar {
    fn listing(options: Options) -> Vec<CodeLine> {
        lines_in_use(PSEUDOCODE, options)
    }

    fn begin(&mut self, space: &StateSpace, log: &mut Log) {
        let f = space.f(space.start());
        self.cutoff = Bound(f.rounded_up());
        log.proves(Some(f));
        log.first_cutoff(self.cutoff, &self.stack);
        self.begin_iteration(space, log);
    }

    fn turn(&mut self, space: &StateSpace, log: &mut Log) -> Option<Ending> {
        let Some(node) = self.stack.pop() else {
            // Every solution passes through a node that was cut.
            log.proves(self.next);
            self.cutoff = self.next.map(Cost::rounded_up).into();
            log.iteration_end(self.cutoff, &self.stack);
            if self.next.take().is_none() {
                return Some(Ending::Done);
            }
            self.begin_iteration(space, log);
            return None;
        };
        log.take(node, &self.stack);
        if space.is_goal(node) {
            log.goal(&self.stack.path, &self.stack);
            return Some(Ending::Win);
        }
        let children = space.children(node);
        log.jumps(children.len(), &self.stack);
        for (edge, child) in children {
            let f = space.f(child);
            let fate = if let Some(test) = edge.pruned {
                test
            } else if f.rounded_up() > self.cutoff.0 {
                self.next = Some(self.next.map_or(f, |next| next.min(f)));
                Fate::Cut
            } else {
                self.stack.push(child);
                Fate::Kept
            };
            log.child(edge, fate, None, &self.stack);
        }
        None
    }

    fn open_nodes(&self) -> &impl OpenNodes {
        &self.stack
    }
}

impl IdaStar {
    fn begin_iteration(&mut self, space: &StateSpace, log: &mut Log) {
        self.stack.push(space.start());
        log.iteration(space.start(), self.cutoff, &self.stack);
    }
}
