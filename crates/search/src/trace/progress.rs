//! A run's totals and its record of each iteration, which are all that is kept of its events.

use std::sync::Arc;

use lastpeg_puzzle::counted;
use lastpeg_theory::{PerSide, Side};
use serde::{Deserialize, Serialize};

use crate::{Bound, Event, Fate, NodeStorage, Tally};

/// The size of one layer, and the counts from expanding it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LayerRecord {
    pub side: Side,
    pub pegs: u8,
    pub nodes: u64,
    pub tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Iteration {
    /// The iteration's number, counted from 1.
    pub number: u32,
    /// The side that runs, or `None` in the tuned variant, where both do.
    pub side: Option<Side>,
    pub cutoff: Bound,
    pub first_step: u64,
    /// The number of nodes that each side expanded in its previous iteration. The bidirectional variant
    /// chooses its side by these.
    pub previous: PerSide<u64>,
    /// The iteration's layers, in the order that they were begun.
    pub layers: Vec<LayerRecord>,
    /// The cost of the best solution known when the iteration ended or, if it is still running, so far.
    pub best: Bound,
    /// The next cutoff. It is `None` while the iteration runs, or if the search stopped within it.
    pub next: Option<Bound>,
    /// The most bytes that nodes took, up to the iteration's last complete layer.
    pub peak_bytes: u64,
}

impl Iteration {
    pub fn tally(&self) -> Tally {
        let mut total = Tally::default();
        self.layers.iter().for_each(|layer| total.add(&layer.tally));
        total
    }

    pub fn expanded_by(&self, side: Side) -> u64 {
        let own = self.layers.iter().filter(|layer| layer.side == side);
        own.map(|layer| layer.tally.expanded).sum()
    }
}

/// The bounds and counts of a run so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The side that is running, or that ran last.
    pub side: Option<Side>,
    /// Each side's cutoff for its running or next iteration. A side that does not search has none.
    pub cutoffs: PerSide<Option<Bound>>,
    /// The size of each side's stored frontier, which for the running side is still growing. The tuned
    /// variant gives the sizes of its newest layers, and a node-by-node search the size of its open list or
    /// stack.
    pub frontier: PerSide<u64>,
    pub best: Bound,
    /// The lower bound that a node-by-node search has proved. A layered search has `None`, because its
    /// bound is its higher cutoff.
    pub lower_bound: Option<Bound>,
    pub expanded: u64,
    /// The number of nodes that beam searches have expanded. `expanded` does not include them.
    #[serde(rename = "scouted")]
    pub beam_expanded: u64,
    /// The iterations so far, of which the last may still be running. Each is in an `Arc` because every
    /// checkpoint has a copy of this list.
    pub iterations: Vec<Arc<Iteration>>,
}

impl Progress {
    /// The least that any solution not yet found can cost.
    pub fn remaining_bound(&self) -> Bound {
        self.lower_bound
            .or(self.cutoffs.higher())
            .unwrap_or(Bound(0))
    }

    /// Whether nothing yet to be found can beat the best solution.
    pub fn may_stop(&self) -> bool {
        self.best <= self.remaining_bound()
    }

    /// Returns the proved lower bound on the cost of any solution, found or not.
    pub fn proved(&self) -> Bound {
        self.best.min(self.remaining_bound())
    }

    /// Describes the lower and upper bounds, as in "at least 9 moves, best win 10".
    pub fn bounds_in_words(&self) -> String {
        let best = self
            .best
            .finite()
            .map_or("no win yet".into(), |best| format!("best win {best}"));
        format!(
            "at least {}, {best}",
            counted(self.proved().0.into(), "move")
        )
    }

    pub fn peak_bytes(&self) -> u64 {
        let peaks = self.iterations.iter().map(|each| each.peak_bytes);
        peaks.max().unwrap_or(0)
    }

    /// The latest iteration in which a side ran, alone or with the other.
    pub fn latest_iteration(&self, side: Side) -> Option<&Iteration> {
        let mut latest_first = self.iterations.iter().rev();
        latest_first
            .find(|each| each.side != Some(side.other()))
            .map(|each| &**each)
    }

    /// Returns the number of nodes in the search's memory. An open list keeps every node that it has seen,
    /// and layers are kept until their side's next iteration. A search with a stack also holds its current
    /// path, which `Progress` does not record, so the caller passes `path_length`.
    pub fn nodes_held(&self, node_storage: NodeStorage, path_length: usize) -> u64 {
        let kept_by = |side: Side| {
            let layers = self.latest_iteration(side).map(|each| &each.layers);
            let own = || layers.into_iter().flatten().filter(|l| l.side == side);
            let roots = match node_storage {
                NodeStorage::Layers => own().next().map_or(0, |first| first.nodes),
                _ => layers.is_some().into(),
            };
            roots + own().map(|l| l.tally.fates[Fate::Kept]).sum::<u64>()
        };
        match node_storage {
            NodeStorage::Stack => self.frontier.forward + path_length as u64,
            _ => kept_by(Side::Forward) + kept_by(Side::Backward),
        }
    }

    /// The nodes that each side expanded in its latest iteration.
    pub fn latest_sizes(&self) -> PerSide<u64> {
        PerSide::new(|side| {
            let mut latest_first = self.iterations.iter().rev();
            let latest = latest_first.find(|each| each.side == Some(side));
            latest.map_or(0, |iteration| iteration.tally().expanded)
        })
    }

    pub(crate) fn begin_iteration(
        &mut self,
        side: Option<Side>,
        cutoff: Bound,
        first_step: u64,
    ) -> Event {
        let number = self.iterations.len() as u32 + 1;
        self.iterations.push(Arc::new(Iteration {
            number,
            side,
            cutoff,
            first_step,
            previous: self.latest_sizes(),
            layers: Vec::new(),
            best: self.best,
            next: None,
            peak_bytes: 0,
        }));
        self.side = side;
        Event::Iteration {
            number,
            side,
            cutoff,
        }
    }

    pub(crate) fn iteration_mut(&mut self) -> &mut Iteration {
        Arc::make_mut(self.iterations.last_mut().expect("an iteration has begun"))
    }

    pub(crate) fn layer_mut(&mut self) -> &mut LayerRecord {
        let layers = &mut self.iteration_mut().layers;
        layers.last_mut().expect("a layer has begun")
    }

    /// Adds `tally` to the running layer and to the totals.
    pub(crate) fn count(&mut self, tally: &Tally) {
        self.expanded += tally.expanded;
        self.layer_mut().tally.add(tally);
        if let Some(side) = self.iteration_mut().side {
            self.frontier[side] += tally.frontier;
        }
    }

    pub(crate) fn improve(&mut self, cost: u8) {
        self.best = self.best.min(Bound(cost));
        self.iteration_mut().best = self.best;
    }
}
