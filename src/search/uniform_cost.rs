//! Uniform-cost search: always expands the node with the least g, so the first win that it takes is a shortest one.

use super::limits::Ending;
use super::listing::{Pseudocode, lines_in_use};
use super::node_by_node::{Agenda, Explorer, Log, OpenList, Space};
use super::{CodeLine, Cost, Fate, Line, Options};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    (Line::Begin,       "procedure UniformCost(start, goal)"),
    (Line::Class,       "  if classes differ: return unsolvable"),
    (Line::Init,        "  open ← {start}"),
    (Line::Expand,      "  while open has nodes: take the least g"),
    (Line::Meet,        "    if node is the goal: stop"),
    (Line::Jumps,       "    for each jump, giving child"),
    (Line::TypePrune,   "      if it fails on peg types: prune"),
    (Line::PagodaPrune, "      if it fails a pagoda: prune"),
    (Line::Duplicate,   "      if it was seen at no greater g: drop it"),
    (Line::Cheaper,     "      if it is in open: lower its g"),
    (Line::Keep,        "      else add it to open"),
    (Line::GiveUp,      "    stop if lost or over a limit"),
    (Line::Finish,      "  return the goal's path, or unsolvable"),
];

#[derive(Clone, Default)]
pub struct UniformCost {
    open: OpenList,
}

impl Explorer for UniformCost {
    fn listing(options: Options) -> Vec<CodeLine> {
        lines_in_use(PSEUDOCODE, options)
    }

    fn begin(&mut self, space: &Space, log: &mut Log) {
        let start = space.start();
        self.open.add(start, start, Cost::moves(start.g()));
        log.start(start, &self.open);
    }

    fn turn(&mut self, space: &Space, log: &mut Log) -> Option<Ending> {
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

    fn agenda(&self) -> &impl Agenda {
        &self.open
    }
}
