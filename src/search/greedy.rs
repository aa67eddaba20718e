//! Greedy best-first search: always expands the node with the least h. It finds a win soon, and proves nothing.

use super::limits::Ending;
use super::listing::{Pseudocode, lines_in_use};
use super::node_by_node::{Agenda, Explorer, Log, OpenList, Space};
use super::{CodeLine, Cost, Fate, Line, Options};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    (Line::Begin,       "procedure Greedy(start, goal)"),
    (Line::Class,       "  if classes differ: return unsolvable"),
    (Line::Init,        "  open ← {start}"),
    (Line::Expand,      "  while open has nodes: take the least h"),
    (Line::Meet,        "    if node is the goal: stop"),
    (Line::Jumps,       "    for each jump, giving child"),
    (Line::TypePrune,   "      if it fails on peg types: prune"),
    (Line::PagodaPrune, "      if it fails a pagoda: prune"),
    (Line::Duplicate,   "      if it was seen before: drop it"),
    (Line::Keep,        "      else add it to open"),
    (Line::GiveUp,      "    stop if lost or over a limit"),
    (Line::Finish,      "  return the goal's path, or unsolvable"),
];

#[derive(Clone, Default)]
pub struct Greedy {
    open: OpenList,
}

impl Explorer for Greedy {
    fn listing(options: Options) -> Vec<CodeLine> {
        lines_in_use(PSEUDOCODE, options)
    }

    fn begin(&mut self, space: &Space, log: &mut Log) {
        let start = space.start();
        self.open.add(start, start, Cost::moves(start.h));
        log.start(start, &self.open);
    }

    fn turn(&mut self, space: &Space, log: &mut Log) -> Option<Ending> {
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

    fn agenda(&self) -> &impl Agenda {
        &self.open
    }
}
