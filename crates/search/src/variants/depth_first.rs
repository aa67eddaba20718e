//! Depth-first search: always expands the newest node.
//!
//! It returns its first win as `Outcome::Found`, or `Outcome::Unsolvable` if there is none. It is complete,
//! because the graph is finite and has no cycles, but it is not optimal. It holds only the current path and
//! the untried children along it, so it searches a position again for each way of reaching it.
//!
//! ```
//! use lastpeg_puzzle::{BoardId, Problem};
//! use lastpeg_search::{Options, Outcome, Variant};
//!
//! let problem = Problem::standard(BoardId::Triangle);
//! let mut run = lastpeg_search::start(problem, Options::of(Variant::DepthFirst));
//! let Outcome::Found(win) = run.finish() else {
//!     panic!("expected a win that is not proved shortest");
//! };
//! // The shortest solution has 10 moves.
//! assert_eq!(win.moves().len(), 12);
//! // It expands thousands of nodes, but never holds a kilobyte of them.
//! assert!(run.progress().expanded > 10_000);
//! assert!(run.progress().peak_bytes() < 1024);
//! ```

use crate::Line::*;
use crate::limits::Ending;
use crate::node_by_node::{Log, NodeSearch, OpenNodes, Stack, StateSpace};
use crate::trace::listing::{Pseudocode, lines_in_use};
use crate::{CodeLine, Fate, Options};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    ("procedure Depth-First(start, goal)",                  &[Begin, Class]),
    ("  stack ← [start]",                                   &[Init]),
    ("  while stack is not empty do",                       &[]),
    ("    node ← pop(stack)",                               &[Expand]),
    ("    if node is a goal then return its path",          &[Meet, Finish]),
    ("    for each child of node do",                       &[Jumps]),
    ("      if child cannot win then prune it",             &[TypePrune, PagodaPrune]),
    ("      else push child on stack",                      &[Keep]),
    ("  return failure",                                    &[GiveUp]),
];

#[derive(Clone, Default)]
pub struct DepthFirst {
    stack: Stack,
}

impl NodeSearch for DepthFirst {
    fn listing(options: Options) -> Vec<CodeLine> {
        lines_in_use(PSEUDOCODE, options)
    }

    fn begin(&mut self, space: &StateSpace, log: &mut Log) {
        self.stack.push(space.start());
        log.start(space.start(), &self.stack);
    }

    fn turn(&mut self, space: &StateSpace, log: &mut Log) -> Option<Ending> {
        let Some(node) = self.stack.pop() else {
            return Some(Ending::Done);
        };
        log.take(node, &self.stack);
        if space.is_goal(node) {
            log.goal(&self.stack.path, &self.stack);
            return Some(Ending::Win);
        }
        let children = space.children(node);
        log.jumps(children.len(), &self.stack);
        for (edge, child) in children {
            let fate = edge.pruned.unwrap_or(Fate::Kept);
            if fate == Fate::Kept {
                self.stack.push(child);
            }
            log.child(edge, fate, None, &self.stack);
        }
        None
    }

    fn open_nodes(&self) -> &impl OpenNodes {
        &self.stack
    }
}
