//! Depth-first search: always expands the newest node. It holds almost nothing, and its first win may be a long one.

use super::limits::Ending;
use super::listing::{Pseudocode, lines_in_use};
use super::node_by_node::{Agenda, Explorer, Log, Space, Stack};
use super::{CodeLine, Fate, Line, Options};

#[rustfmt::skip]
const PSEUDOCODE: &Pseudocode = &[
    (Line::Begin,       "procedure DepthFirst(start, goal)"),
    (Line::Class,       "  if classes differ: return unsolvable"),
    (Line::Init,        "  stack ← [start]"),
    (Line::Expand,      "  while the stack has nodes: take the top"),
    (Line::Meet,        "    if node is the goal: stop"),
    (Line::Jumps,       "    for each jump, giving child"),
    (Line::TypePrune,   "      if it fails on peg types: prune"),
    (Line::PagodaPrune, "      if it fails a pagoda: prune"),
    (Line::Keep,        "      push it on the stack"),
    (Line::GiveUp,      "    stop if lost or over a limit"),
    (Line::Finish,      "  return the goal's path, or unsolvable"),
];

#[derive(Clone, Default)]
pub struct DepthFirst {
    stack: Stack,
}

impl Explorer for DepthFirst {
    fn listing(options: Options) -> Vec<CodeLine> {
        lines_in_use(PSEUDOCODE, options)
    }

    fn begin(&mut self, space: &Space, log: &mut Log) {
        self.stack.push(space.start());
        log.start(space.start(), &self.stack);
    }

    fn turn(&mut self, space: &Space, log: &mut Log) -> Option<Ending> {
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

    fn agenda(&self) -> &impl Agenda {
        &self.stack
    }
}
