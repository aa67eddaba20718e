//! Builds events and frames from the steps that the log recorded for one batch.

use std::sync::Arc;

use lastpeg_kernel::Successor;
use lastpeg_theory::{PerSide, Side};

use super::step::{Step, StepKind};
use super::{Node, StateSpace};
use crate::trace::evidence::failed_test;
use crate::{
    ChildView, Event, Evidence, Fate, Frame, Join, Mark, Marks, NodeView, SampleNode, SearchStatus,
    Solution, Steps, Waiting,
};

pub struct BatchSteps {
    pub space: Arc<StateSpace>,
    pub before: SearchStatus,
    pub steps: Vec<(Step, Vec<Node>)>,
}

impl BatchSteps {
    fn kind(&self, offset: usize) -> &StepKind {
        &self.steps[offset].0.kind
    }

    fn win(&self, offset: usize) -> Option<Solution> {
        match self.kind(offset) {
            StepKind::Goal(_, solution) => Some(solution.clone()),
            _ => None,
        }
    }

    /// Returns the node that is being expanded at a step, the offset of its `Take` step, and whether a search
    /// with a stack had already expanded it in this iteration.
    fn node(&self, offset: usize) -> Option<(Node, usize, bool)> {
        let is_within_a_turn = |place: &usize| {
            matches!(
                self.kind(*place),
                StepKind::Goal(..) | StepKind::Jumps(_) | StepKind::Child { .. }
            )
        };
        let place = (0..=offset).rfind(|place| !is_within_a_turn(place))?;
        match *self.kind(place) {
            StepKind::Take { node, met_before } => Some((node, place, met_before)),
            _ => None,
        }
    }

    fn child_view(&self, parent: Node, edge: Successor, fate: Fate, seen: Option<u8>) -> ChildView {
        let (space, [position, _]) = (&self.space, self.space.unpack(edge.in_parent_orientation));
        ChildView {
            jump: space.setup.tables.forward.rules[usize::from(edge.rule)].jump,
            position,
            g: edge.entry.g(),
            continued: edge.entry.g() == parent.g(),
            estimate: space.estimate(edge.in_parent_orientation),
            fate,
            evidence: match fate.is_pruned() {
                true => failed_test(&space.setup, Side::Forward, space.floor, position, fate),
                false => seen.map(Evidence::Seen),
            },
        }
    }

    fn node_view(&self, offset: usize) -> Option<NodeView> {
        let (node, taken_at, met_before) = self.node(offset)?;
        let child = |(step, _): &(Step, _)| match step.kind {
            StepKind::Child {
                edge, fate, seen, ..
            } => Some(self.child_view(node, edge, fate, seen)),
            _ => None,
        };
        let [position, landed] = self.space.unpack(node.entry);
        Some(NodeView {
            side: Side::Forward,
            position,
            g: node.g(),
            landed,
            estimate: self.space.estimate(node.entry),
            children: self
                .steps
                .iter()
                .skip(taken_at + 2)
                .map_while(child)
                .collect(),
            decided: offset.saturating_sub(taken_at + 1),
            met_before,
        })
    }

    fn waiting(&self, offset: usize) -> Vec<Waiting> {
        let (step, first) = &self.steps[offset];
        let added = match step.kind {
            StepKind::Start(start) | StepKind::Iteration(start, _) => Some(start.entry),
            StepKind::Child {
                edge,
                fate: Fate::Kept | Fate::Cheaper | Fate::Reopened,
                ..
            } => Some(edge.entry),
            _ => None,
        };
        let shown = |node: &Node| {
            let [position, landed] = self.space.unpack(node.entry);
            Waiting {
                position,
                landed,
                g: node.g(),
                h: node.h,
                is_new: added == Some(node.entry),
            }
        };
        first.iter().map(shown).collect()
    }
}

impl Steps for BatchSteps {
    fn event(&self, offset: usize) -> Event {
        let (space, side) = (&self.space, Side::Forward);
        match *self.kind(offset) {
            StepKind::Plain(ref event) => event.clone(),
            StepKind::Start(Node { entry, h }) => Event::Start {
                position: space.unpack(entry)[0],
                h,
            },
            StepKind::Iteration(_, cutoff) => {
                let begun = (0..=offset)
                    .filter(|&place| matches!(self.kind(place), StepKind::Iteration(..)));
                let number = (self.before.progress.iterations.len() + begun.count()) as u32;
                Event::Iteration {
                    number,
                    side: Some(side),
                    cutoff,
                }
            }
            StepKind::Take { node, met_before } => {
                let ([position, landed], waiting) =
                    (space.unpack(node.entry), self.steps[offset].0.waiting);
                Event::Take {
                    side,
                    position,
                    g: node.g(),
                    h: node.h,
                    landed,
                    waiting,
                    met_before,
                }
            }
            StepKind::Goal(goal, ref solution) => {
                let g = PerSide {
                    forward: solution.moves().len() as u8,
                    backward: 0,
                };
                Event::Meet {
                    position: space.unpack(goal)[0],
                    join: Join::new(g, false),
                    improved: true,
                }
            }
            StepKind::Jumps(count) => Event::Jumps { count },
            StepKind::Child { edge, fate, .. } => Event::Child {
                jump: space.setup.tables.forward.rules[usize::from(edge.rule)].jump,
                position: space.unpack(edge.entry)[0],
                g: edge.entry.g(),
                h: edge.h,
                continued: self
                    .node(offset)
                    .is_some_and(|(parent, ..)| parent.g() == edge.entry.g()),
                fate,
            },
            StepKind::IterationEnd(next) => Event::IterationEnd { next, frontier: 0 },
        }
    }

    fn marks(&self, offset: usize) -> Marks {
        let raises_bound = self.steps[offset].0.raises_bound;
        Marks::of(&self.event(offset)).with(Mark::BoundRaised, raises_bound)
    }

    fn frame(&self, offset: usize) -> Frame {
        let mut progress = self.before.progress.clone();
        let mut proved_before = progress.proved();
        for (number, (step, _)) in (self.before.steps..).zip(&self.steps[..=offset]) {
            proved_before = progress.proved();
            step.add_to(&mut progress, number);
        }
        Frame {
            step: self.before.steps + offset as u64,
            event: self.event(offset),
            node: self.node_view(offset),
            joined: self.win(offset),
            // The search ends at its first win, so a win is either this step or the one before, in the same
            // batch.
            best: (0..=offset).rev().take(2).find_map(|place| self.win(place)),
            waiting: Some(self.waiting(offset)),
            proves_more: progress.proved() != proved_before,
            progress,
        }
    }

    /// These searches store no layers, so the sample comes from the nodes that this batch expands.
    fn sample(&self, side: Side, pegs: u8, most: usize) -> Vec<SampleNode> {
        let shown = |(step, _): &(Step, _)| match step.kind {
            StepKind::Take { node, .. }
                if side == Side::Forward && node.entry.pegs().count_ones() == u32::from(pegs) =>
            {
                Some(SampleNode {
                    position: self.space.unpack(node.entry)[0],
                    g: node.g(),
                    h: node.h,
                })
            }
            _ => None,
        };
        self.steps.iter().filter_map(shown).take(most).collect()
    }
}
