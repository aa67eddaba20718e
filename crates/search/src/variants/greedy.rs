//! Greedy best-first search: always expands the node with the least h.
//!
//! It returns its first win as `Outcome::Found`, or `Outcome::Unsolvable` if there is none. It is complete
//! but not optimal, and proves no lower bound. It holds every node that it has added to the open list,
//! whether open or closed, and expands none twice.
//!
//! ```
//! use lastpeg_puzzle::{BoardId, Problem};
//! use lastpeg_search::{Options, Outcome, Variant};
//!
//! let problem = Problem::standard(BoardId::Triangle);
//! let mut run = lastpeg_search::start(problem, Options::of(Variant::Greedy));
//! let Outcome::Found(win) = run.finish() else {
//!     panic!("expected a win that is not proved shortest");
//! };
//! // The shortest solution has 10 moves.
//! assert_eq!(win.moves().len(), 12);
//! // The search has proved nothing about how short a solution can be.
//! assert_eq!(run.progress().proved().0, 0);
//! ```

use crate::Line::*;
use crate::limits::Ending;
use crate::node_by_node::{Log, NodeSearch, OpenList, OpenNodes, StateSpace};
use crate::trace::listing::{Pseudocode, lines_in_use};
use crate::{CodeLine, Cost, Fate, Options};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    ("procedure Greedy(start, goal)",                       &[Begin, Class]),
    ("  open ← {start}",                                    &[Init]),
    ("  while open is not empty do",                        &[]),
    ("    node ← remove the least h from open",             &[Expand]),
    ("    if node is a goal then return its path",          &[Meet, Finish]),
    ("    for each child of node do",                       &[Jumps]),
    ("      if child cannot win then prune it",             &[TypePrune, PagodaPrune]),
    ("      else if child is new then add it to open",      &[Keep]),
    ("      else drop it",                                  &[Duplicate]),
    ("  return failure",                                    &[GiveUp]),
];

#[derive(Clone, Default)]
pub struct Greedy {
    open: OpenList,
}

impl NodeSearch for Greedy {
    fn listing(options: Options) -> Vec<CodeLine> {
        lines_in_use(PSEUDOCODE, options)
    }

    fn begin(&mut self, space: &StateSpace, log: &mut Log) {
        let start = space.start();
        self.open.add(start, start, Cost::moves(start.h));
        log.start(start, &self.open);
    }

    fn turn(&mut self, space: &StateSpace, log: &mut Log) -> Option<Ending> {
        let Some(node) = self.open.take_first() else {
            return Some(Ending::Done);
        };
        log.take(node, &self.open);
        if space.is_goal(node) {
            log.goal(&self.open.path_to(node), &self.open);
            return Some(Ending::Win);
        }
        let children = space.children(node);
        log.jumps(children.len(), &self.open);
        for (edge, child) in children {
            let seen = edge.pruned.map_or_else(|| self.open.seen(child), |_| None);
            let fate = edge.pruned.unwrap_or(match seen {
                Some(_) => Fate::Duplicate,
                None => Fate::Kept,
            });
            if fate == Fate::Kept {
                self.open.add(child, node, Cost::moves(child.h));
            }
            log.child(edge, fate, seen, &self.open);
        }
        None
    }

    fn open_nodes(&self) -> &impl OpenNodes {
        &self.open
    }
}
