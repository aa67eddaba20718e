//! Uniform-cost search: always expands the node with the least g.
//!
//! It returns a shortest solution as `Outcome::Solved`, or `Outcome::Unsolvable` if there is none, so it is
//! complete and optimal. It holds every node that it has added to the open list, whether open or closed,
//! and expands none twice.
//!
//! ```
//! use lastpeg_puzzle::{BoardId, Problem};
//! use lastpeg_search::{Options, Variant};
//!
//! let problem = Problem::standard(BoardId::Triangle);
//! let mut run = lastpeg_search::start(problem, Options::of(Variant::UniformCost));
//! assert_eq!(run.finish().moves(), Some(10));
//! // No node with a g under 10 is left open, so the first goal that it takes is proved shortest.
//! assert_eq!(run.progress().remaining_bound().0, 10);
//! ```

use crate::Line::*;
use crate::limits::Ending;
use crate::node_by_node::{Log, NodeSearch, OpenList, OpenNodes, StateSpace};
use crate::trace::listing::{Pseudocode, lines_in_use};
use crate::{CodeLine, Cost, Fate, Options};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    ("procedure Uniform-Cost(start, goal)",                 &[Begin, Class]),
    ("  open ← {start}",                                    &[Init]),
    ("  while open is not empty do",                        &[]),
    ("    node ← remove the least g from open",             &[Expand]),
    ("    if node is a goal then return its path",          &[Meet, Finish]),
    ("    for each child of node do",                       &[Jumps]),
    ("      if child cannot win then prune it",             &[TypePrune, PagodaPrune]),
    ("      else if child is new then add it to open",      &[Keep]),
    ("      else if its g is no lower then drop it",        &[Duplicate]),
    ("      else lower its g in open",                      &[Cheaper]),
    ("  return failure",                                    &[GiveUp]),
];

#[derive(Clone, Default)]
pub struct UniformCost {
    open: OpenList,
}

impl NodeSearch for UniformCost {
    fn listing(options: Options) -> Vec<CodeLine> {
        lines_in_use(PSEUDOCODE, options)
    }

    fn begin(&mut self, space: &StateSpace, log: &mut Log) {
        let start = space.start();
        self.open.add(start, start, Cost::moves(start.g()));
        log.start(start, &self.open);
    }

    fn turn(&mut self, space: &StateSpace, log: &mut Log) -> Option<Ending> {
        let Some(node) = self.open.take_first() else {
            return Some(Ending::Done);
        };
        log.proves(Some(Cost::moves(node.g())));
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
                Some(seen) if seen.g <= child.g() => Fate::Duplicate,
                Some(_) => Fate::Cheaper,
                None => Fate::Kept,
            });
            if matches!(fate, Fate::Kept | Fate::Cheaper) {
                self.open.add(child, node, Cost::moves(child.g()));
            }
            log.child(edge, fate, seen, &self.open);
        }
        None
    }

    fn open_nodes(&self) -> &impl OpenNodes {
        &self.open
    }
}
