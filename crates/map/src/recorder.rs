//! Works out, in the worker, which nodes the map shows at a step and which of them the page lacks.

use std::ops::Range;

use lastpeg_puzzle::Problem;
use lastpeg_replay::Run;
use lastpeg_search::{Frame, NodeStorage, Options, Variant};
use lastpeg_theory::Side;

use super::event_log::EventLog;
use super::{MapKind, MapNode, NodeTag, PassCounts, PassKey, PassPart};

/// The most nodes of each list in one message, so that sending a large cloud takes little memory.
const MOST_IN_A_PART: usize = 1 << 15;
/// A cloud may have one dot for this many bytes of the memory budget. The page needs 12 bytes for each dot.
const BUDGET_PER_DOT: u64 = 512;
const LEAST_DOTS: u64 = 20_000;
const MOST_DOTS: u64 = 2_000_000;

/// The worker's source of map nodes for one run.
pub struct Recorder {
    kind: MapKind,
    options: Options,
    /// The event log. A cloud of layers has none, as it is read directly from the layers that the search
    /// holds.
    log: Option<EventLog>,
}

impl Recorder {
    pub fn new(problem: Problem, options: Options, kind: MapKind) -> Recorder {
        let reads_layers =
            kind == MapKind::Cloud && options.variant().node_storage() == NodeStorage::Layers;
        Recorder {
            kind,
            options,
            log: (!reads_layers).then(|| EventLog::new(problem, options)),
        }
    }

    /// Works for a few milliseconds, and returns whether [`Recorder::shown`] is ready for this step.
    pub fn prepare(&mut self, run: &mut Run, step: u64) -> bool {
        let log = self.log.as_mut();
        log.is_none_or(|log| log.read_towards(run, step))
    }

    /// Returns the passes on the map at a frame's step, oldest first. A cloud shows only each side's latest
    /// pass.
    pub fn shown(&self, run: &mut Run, frame: &Frame) -> Vec<PassCounts> {
        let Some(log) = &self.log else {
            return self.shown_layers(run, frame);
        };
        let mut passes = log.counts_at(frame.step);
        if self.kind == MapKind::Cloud {
            // A cloud has a log only for a search that runs forward alone, so there is only one side and
            // its latest pass is the last.
            passes.drain(..passes.len().saturating_sub(1));
        }
        passes
    }

    fn shown_layers(&self, run: &mut Run, frame: &Frame) -> Vec<PassCounts> {
        let steps = run.batch_at(frame.step);
        let latest = |side: Side| {
            let iteration = frame.progress.latest_iteration(side)?;
            let expanded = iteration.expanded_by(side);
            // A node is sent once, and whether it joins the frontier is known only when it is expanded.
            let stored = match self.options.variant() {
                Variant::Bidirectional => expanded,
                _ => steps.stored_count(side),
            };
            Some((iteration.number, side, expanded, stored))
        };
        let mut passes: Vec<_> = Side::BOTH.into_iter().filter_map(latest).collect();
        passes.sort_by_key(|pass| pass.0);

        let most = (self.options.memory / BUDGET_PER_DOT).clamp(LEAST_DOTS, MOST_DOTS);
        let stored: u64 = passes.iter().map(|pass| pass.3).sum();
        let sampling = stored.div_ceil(most).next_power_of_two();
        let counts = |(iteration, side, expanded, stored): (u32, Side, u64, u64)| {
            let [expanded, stored] = [expanded, stored].map(|all| all.div_ceil(sampling) as usize);
            PassCounts {
                key: PassKey {
                    iteration,
                    side,
                    sampling: sampling as u32,
                },
                expanded,
                upcoming: stored - expanded,
                queued: 0,
            }
        };
        passes.into_iter().map(counts).collect()
    }

    /// Returns the next nodes that the page needs for `shown`, if any, and the length that their pass's
    /// list of expanded nodes must reach. `held` counts what the page has, and is updated to include them.
    pub fn next_part(
        &self,
        run: &mut Run,
        step: u64,
        shown: &[PassCounts],
        held: &mut Vec<PassCounts>,
    ) -> Option<(PassPart, usize)> {
        shown.iter().find_map(|wanted| {
            let key = wanted.key;
            let place = held.iter().position(|each| each.key == key);
            let place = place.unwrap_or_else(|| {
                held.push(PassCounts::none(key));
                held.len() - 1
            });
            let held = &mut held[place];
            let lacking = |from: usize, to: usize| from..to.clamp(from, from + MOST_IN_A_PART);
            let expanded = lacking(held.expanded, wanted.expanded + wanted.upcoming);
            let queued = lacking(held.queued, wanted.queued);
            if expanded.is_empty() && queued.is_empty() {
                return None;
            }
            (held.expanded, held.queued) = (expanded.end, queued.end);
            let part = match &self.log {
                Some(log) => {
                    let pass = log.passes.iter().find(|pass| pass.key == key)?;
                    PassPart {
                        key,
                        expanded: pass.expanded.nodes.get(expanded).unwrap_or(&[]).to_vec(),
                        queued: pass.queued.nodes.get(queued).unwrap_or(&[]).to_vec(),
                    }
                }
                None => PassPart {
                    key,
                    expanded: self.stored_nodes(run, step, key, expanded),
                    queued: Vec::new(),
                },
            };
            Some((part, wanted.expanded + wanted.upcoming))
        })
    }

    fn stored_nodes(
        &self,
        run: &mut Run,
        step: u64,
        key: PassKey,
        dots: Range<usize>,
    ) -> Vec<MapNode> {
        let has_frontier = self.options.variant() == Variant::Bidirectional;
        let first = dots.start as u64 * u64::from(key.sampling);
        let stored = run.batch_at(step).stored(key.side, first);
        let sample = stored.step_by(key.sampling as usize).take(dots.len());
        sample
            .map(|(node, had_a_child_cut)| MapNode {
                position: node.pegs,
                g: node.g,
                h: 0,
                tag: match has_frontier && had_a_child_cut {
                    true => NodeTag::Frontier,
                    false => NodeTag::Plain,
                },
            })
            .collect()
    }
}
