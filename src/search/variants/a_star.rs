//! A*: always expands the node with the least f = g + w h.
//!
//! If h is admissible and w is at most 1, the first win that it takes is a shortest one. If h is also
//! consistent, no node is expanded twice.

use crate::search::Line::*;
use crate::search::limits::Ending;
use crate::search::node_by_node::{Log, NodeSearch, OpenList, OpenNodes, StateSpace};
use crate::search::trace::listing::{Pseudocode, lines_in_use};
use crate::search::{CodeLine, Fate, Options};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    ("procedure A*(start, goal)",                           &[Begin, Class]),
    ("  open ← {start}",                                    &[Init]),
    ("  while open is not empty do",                        &[]),
    ("    node ← remove the least f from open",             &[Expand]),
    ("    if node is a goal then return its path",          &[Meet, Finish]),
    ("    for each child of node do",                       &[Jumps]),
    ("      if child cannot win then prune it",             &[TypePrune, PagodaPrune]),
    ("      else if child is new then add it to open",      &[Keep]),
    ("      else if its g is no lower then drop it",        &[Duplicate]),
    ("      else if it is in open then lower its g",        &[Cheaper]),
    ("      else put it back in open",                      &[Reopen]),
    ("  return failure",                                    &[GiveUp]),
];

#[derive(Clone, Default)]
pub struct AStar {
    open: OpenList,
}

impl NodeSearch for AStar {
    fn listing(options: Options) -> Vec<CodeLine> {
        lines_in_use(PSEUDOCODE, options)
    }

    fn begin(&mut self, space: &StateSpace, log: &mut Log) {
        let start = space.start();
        self.open.add(start, start, space.f(start));
        log.start(start, &self.open);
    }

    fn turn(&mut self, space: &StateSpace, log: &mut Log) -> Option<Ending> {
        let Some(node) = self.open.take_first() else {
            return Some(Ending::Done);
        };
        // Every solution yet to be found passes through the open list.
        log.proves(Some(space.f(node)));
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
                Some(seen) if seen.is_open => Fate::Cheaper,
                Some(_) => Fate::Reopened,
                None => Fate::Kept,
            });
            if matches!(fate, Fate::Kept | Fate::Cheaper | Fate::Reopened) {
                self.open.add(child, node, space.f(child));
            }
            log.child(edge, fate, seen, &self.open);
        }
        None
    }

    fn open_nodes(&self) -> &impl OpenNodes {
        &self.open
    }
}
