//! Builds a run's passes from its events. Generating events is slow, so this suits only runs of modest
//! length.

use lastpeg_kernel::{Packed, Packing, Symmetries};
use lastpeg_puzzle::{Pegs, Problem};
use lastpeg_replay::Run;
use lastpeg_search::{Event, Fate, Line, Marks, Options, Variant};
use lastpeg_theory::{Heuristic, Side};
use rustc_hash::FxHashSet;

use super::{MapNode, NodeTag, PassCounts, PassKey};

/// A list of nodes, with the step at which each was added.
#[derive(Default)]
pub struct TimedNodes {
    pub nodes: Vec<MapNode>,
    steps: Vec<u64>,
}

pub struct LoggedPass {
    pub key: PassKey,
    first_step: u64,
    pub expanded: TimedNodes,
    pub queued: TimedNodes,
}

pub struct EventLog {
    problem: Problem,
    options: Options,
    packing: &'static Packing,
    pub passes: Vec<LoggedPass>,
    /// The first step that has not been read. It is always the first of a batch.
    unread: u64,
    /// The side of the latest expansion.
    side: Side,
    /// The positions that the latest iteration has taken from an open list or a stack.
    taken: FxHashSet<Packed>,
}

impl TimedNodes {
    fn push(&mut self, step: u64, node: MapNode) {
        self.nodes.push(node);
        self.steps.push(step);
    }

    fn count_at(&self, step: u64) -> usize {
        self.steps.partition_point(|&each| each <= step)
    }
}

impl EventLog {
    pub fn new(problem: Problem, options: Options) -> EventLog {
        EventLog {
            problem,
            options,
            packing: Packing::of(problem.board_id()),
            passes: Vec::new(),
            unread: 0,
            side: Side::Forward,
            taken: FxHashSet::default(),
        }
    }

    /// Returns `true` if `step` has already been read. Otherwise it reads one more batch and returns
    /// `false`.
    pub fn read_towards(&mut self, run: &mut Run, step: u64) -> bool {
        let is_read = step < self.unread;
        if !is_read {
            let marks = Marks::lines(&[
                Line::Init,
                Line::Iteration,
                Line::Expand,
                Line::Cut,
                Line::Keep,
                Line::Cheaper,
                Line::Reopen,
            ]);
            self.unread = run.read_batch(self.unread, marks, &mut |step, event| {
                self.record(step, event)
            });
        }
        is_read
    }

    /// Returns the list lengths, as of `step`, of every pass that has begun by then.
    pub fn counts_at(&self, step: u64) -> Vec<PassCounts> {
        let begun = self.passes.iter().filter(|pass| pass.first_step <= step);
        let counts = |pass: &LoggedPass| PassCounts {
            key: pass.key,
            expanded: pass.expanded.count_at(step),
            upcoming: 0,
            queued: pass.queued.count_at(step),
        };
        begun.map(counts).collect()
    }

    fn record(&mut self, step: u64, event: Event) {
        let packing = self.packing;
        let node = |position: Pegs, g, h, tag| MapNode {
            position: packing.pack(position),
            g,
            h,
            tag,
        };
        match event {
            Event::Start { .. } => self.begin_pass(step, 1, Side::Forward),
            Event::Iteration { number, side, .. } => {
                for own in Side::BOTH {
                    if side != Some(own.other()) {
                        self.begin_pass(step, number, own);
                    }
                }
            }
            Event::Expand {
                side,
                position,
                g,
                h,
                ..
            } => {
                self.side = side;
                let node = node(position, g, h, NodeTag::Plain);
                self.running().expanded.push(step, node);
            }
            Event::Take {
                position,
                g,
                h,
                met_before,
                ..
            } => {
                let tag = match self.taken.insert(packing.pack(position)) {
                    true => NodeTag::Plain,
                    false if met_before => NodeTag::Repeat,
                    false => NodeTag::SamePosition,
                };
                let node = node(position, g, h, tag);
                self.running().expanded.push(step, node);
            }
            Event::Child {
                fate: Fate::Cut, ..
            } => {
                let has_frontier = self.options.variant() == Variant::Bidirectional;
                if let Some(parent) = self.running().expanded.nodes.last_mut()
                    && has_frontier
                {
                    parent.tag = NodeTag::Frontier;
                }
            }
            Event::Child {
                position,
                g,
                h,
                fate,
                ..
            } => {
                let tag = match fate {
                    Fate::Cheaper => NodeTag::Cheaper,
                    _ => NodeTag::Plain,
                };
                self.running().queued.push(step, node(position, g, h, tag));
            }
            _ => {}
        }
    }

    /// Starts a pass with its side's roots in the queue. No event reports their h, so it is computed here.
    fn begin_pass(&mut self, step: u64, iteration: u32, side: Side) {
        let (problem, options) = (self.problem, self.options);
        let heuristic = Heuristic::new(problem, side, options.terms());
        let symmetries = Symmetries::new(self.packing, &options.symmetries(problem));
        let mut queued = TimedNodes::default();
        for root in side.roots(problem) {
            let position = self.packing.pack(root);
            let is_blanked = options.zeroes_h(root.len());
            if symmetries.least(position) == position {
                let node = MapNode {
                    position,
                    g: 0,
                    h: heuristic.estimate(root, None).h * u8::from(!is_blanked),
                    tag: NodeTag::Plain,
                };
                queued.push(step, node);
            }
        }
        self.taken.clear();
        self.passes.push(LoggedPass {
            key: PassKey {
                iteration,
                side,
                sampling: 1,
            },
            first_step: step,
            expanded: TimedNodes::default(),
            queued,
        });
    }

    fn running(&mut self) -> &mut LoggedPass {
        let mut latest_first = self.passes.iter_mut().rev();
        latest_first
            .find(|pass| pass.key.side == self.side)
            .expect("a node belongs to an iteration")
    }
}
