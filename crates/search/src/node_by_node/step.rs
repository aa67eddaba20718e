//! A step as the log keeps it, and what it adds to the totals.

use lastpeg_kernel::{Entry, Successor};
use lastpeg_theory::Side;

use super::Node;
use crate::{Bound, Cost, Event, Fate, LayerRecord, Line, Mark, Marks, Progress, Solution, Tally};

#[derive(Clone)]
pub enum StepKind {
    /// A step that its event describes completely.
    Plain(Event),
    Start(Node),
    Iteration(Node, Bound),
    Take {
        node: Node,
        met_before: bool,
    },
    Goal(Entry, Solution),
    Jumps(u8),
    /// A child is generated. `seen` is the g that the open list had already recorded for it, if any.
    Child {
        edge: Successor,
        fate: Fate,
        f: Cost,
        seen: Option<u8>,
    },
    IterationEnd(Bound),
}

/// What happened in a step, and the state of the search after it.
#[derive(Clone)]
pub struct Step {
    pub kind: StepKind,
    pub waiting: u64,
    pub bytes: u64,
    pub lower_bound: Bound,
    /// Whether the step takes a node from an open list and thereby raises the lower bound.
    pub raises_bound: bool,
}

impl Step {
    /// Returns a superset of the step's marks. Every child gets `Continued`, because a step does not hold
    /// its parent's g.
    pub fn marks(&self) -> Marks {
        let line = |line| Marks::NONE.with(Mark::Line(line), true);
        match self.kind {
            StepKind::Plain(ref event) => Marks::of(event),
            StepKind::Start(_) => line(Line::Init),
            StepKind::Iteration(..) => line(Line::Iteration),
            StepKind::Take { met_before, .. } => line(Line::Expand)
                .with(Mark::Repeat, met_before)
                .with(Mark::BoundRaised, self.raises_bound),
            StepKind::Goal(..) => line(Line::Meet).with(Mark::Improved, true),
            StepKind::Jumps(_) => line(Line::Jumps),
            StepKind::Child { fate, .. } => line(Line::of(fate)).with(Mark::Continued, true),
            StepKind::IterationEnd(_) => line(Line::IterationEnd),
        }
    }

    /// Adds this step, whose index in the run is `number`, to `progress`. The running search and the
    /// visualizer's frames both use this, so their totals agree.
    pub fn add_to(&self, progress: &mut Progress, number: u64) {
        let pegs = |packed: u64| packed.count_ones() as u8;
        match self.kind {
            StepKind::Plain(Event::Init { cutoffs }) => progress.cutoffs = cutoffs,
            StepKind::Plain(_) | StepKind::Jumps(_) => {}
            StepKind::Start(_) => {
                _ = progress.begin_iteration(Some(Side::Forward), Bound::INFINITE, number)
            }
            StepKind::Iteration(_, cutoff) => {
                _ = progress.begin_iteration(Some(Side::Forward), cutoff, number)
            }
            StepKind::Take { node, .. } => {
                progress.expanded += 1;
                let layer = layer_with(progress, pegs(node.entry.pegs()));
                layer.nodes += 1;
                layer.tally.expanded += 1;
            }
            StepKind::Goal(goal, ref solution) => {
                layer_with(progress, pegs(goal.pegs())).tally.meetings += 1;
                progress.improve(solution.moves().len() as u8);
            }
            StepKind::Child { edge, fate, f, .. } => {
                let tally = &mut layer_with(progress, pegs(edge.entry.pegs()) + 1).tally;
                tally.fates[fate] += 1;
                if fate == Fate::Cut {
                    tally.least_cut = tally.least_cut.min(Bound(f.rounded_up()));
                }
            }
            StepKind::IterationEnd(next) => {
                progress.iteration_mut().next = Some(next);
                progress.cutoffs.forward = Some(next);
            }
        }
        (progress.frontier.forward, progress.lower_bound) = (self.waiting, Some(self.lower_bound));
        if progress
            .iterations
            .last()
            .is_some_and(|iteration| iteration.peak_bytes < self.bytes)
        {
            progress.iteration_mut().peak_bytes = self.bytes;
        }
    }
}

/// Returns the record for nodes with `pegs` pegs, adding it if it is new. A parent is expanded before its
/// children, so the records are added in order of depth.
fn layer_with(progress: &mut Progress, pegs: u8) -> &mut LayerRecord {
    let layers = &mut progress.iteration_mut().layers;
    let depth = layers
        .first()
        .map_or(0, |first| usize::from(first.pegs - pegs));
    if depth == layers.len() {
        layers.push(LayerRecord {
            side: Side::Forward,
            pegs,
            nodes: 0,
            tally: Tally::default(),
        });
    }
    &mut layers[depth]
}
