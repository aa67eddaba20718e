//! A*: always expands the node with the least f = g + w h.
//!
//! It is complete, and returns `Outcome::Unsolvable` if there is no solution. If w is at most 1 it is
//! optimal, because h is admissible, and returns `Outcome::Solved`. With a larger w it returns
//! `Outcome::Found`, unless its lower bound happens to prove the win shortest.
//!
//! It holds every node that it has added to the open list, whether open or closed. If w h is consistent, no
//! node is expanded twice. Otherwise, a closed node is reopened when a cheaper path to it is found.
//!
//! ```
//! use lastpeg_puzzle::{BoardId, Problem};
//! use lastpeg_search::{Options, Outcome, Variant};
//!
//! let problem = Problem::standard(BoardId::Triangle);
//! let mut run = lastpeg_search::start(problem, Options::of(Variant::AStar));
//! assert_eq!(run.finish().moves(), Some(10));
//!
//! // With w = 3 it expands fewer nodes, but its win is a move longer.
//! let options = Options::of(Variant::AStar).weighted("3".parse().unwrap()).unwrap();
//! let mut weighted = lastpeg_search::start(problem, options);
//! assert!(matches!(weighted.finish(), Outcome::Found(win) if win.moves().len() == 11));
//! assert!(weighted.progress().expanded < run.progress().expanded);
//! ```

use crate::Line::*;
use crate::limits::Ending;
use crate::node_by_node::{Log, NodeSearch, OpenList, OpenNodes, StateSpace};
use crate::trace::listing::{Pseudocode, lines_in_use};
use crate::{CodeLine, Fate, Options};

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
