//! The lines of pseudocode that several drivers share. Most methods here run one line and return its event.

use std::sync::Arc;

use lastpeg_kernel::Front;
use lastpeg_theory::{PerSide, Side};

use super::Engine;
use crate::{Bound, Event};

impl Engine {
    /// Returns h at the side's root, or the least h if it has several roots.
    pub fn h_of_root(&self, side: Side) -> Bound {
        let heuristic = &self.setup.tables[side].heuristic;
        let roots = self.setup.roots[side].iter();
        roots
            .map(|&root| heuristic.estimate(root, None).h)
            .min()
            .into()
    }

    pub fn newest_sizes(&self) -> PerSide<u64> {
        PerSide::new(|side| self.fronts[side].newest().node_count())
    }

    /// Sets the initial cutoffs. A side that does not search has `None`.
    pub fn set_first_cutoffs(&mut self, cutoffs: PerSide<Option<Bound>>) -> Event {
        let (roots, progress) = (self.newest_sizes(), self.progress_mut());
        progress.cutoffs = cutoffs;
        progress.frontier = PerSide::new(|side| cutoffs[side].map_or(0, |_| roots[side]));
        Event::Init { cutoffs }
    }

    /// Runs the test of the main loop. The next line is `body`, unless the best solution is proved shortest
    /// or the problem unsolvable.
    pub fn test_then<Next>(&self, body: Next) -> (Event, Option<Next>) {
        let progress = self.progress();
        let (best, cutoff, done) = (
            progress.best,
            progress.remaining_bound(),
            progress.may_stop(),
        );
        (Event::Test { best, cutoff, done }, (!done).then_some(body))
    }

    pub fn choose(&mut self, side: Side, sizes: PerSide<u64>) -> Event {
        self.side = side;
        self.progress_mut().side = Some(side);
        Event::Choose { side, sizes }
    }

    /// Starts an iteration of one side from its roots, dropping its previous layers and frontier.
    pub fn begin_iteration_on(&mut self, side: Side) -> Event {
        self.side = side;
        self.fronts[side] = Front::new(&self.setup, side);
        self.progress_mut().frontier[side] = 0;
        self.record_iteration(Some(side))
    }

    /// Adds a new iteration to the progress. A `side` of `None` means that both sides run.
    pub fn record_iteration(&mut self, side: Option<Side>) -> Event {
        let progress = &mut self.status.progress;
        let cutoff = progress.cutoffs[self.side].unwrap_or(Bound::INFINITE);
        self.peak_bytes = 0;
        progress.begin_iteration(side, cutoff, self.status.steps)
    }

    /// Ends the running layer, and stores its frontier. The next line is `if_any` if any child was kept,
    /// and `if_none` otherwise. There is no next line if the best solution is proved shortest.
    pub fn end_layer_then<Next>(&mut self, if_any: Next, if_none: Next) -> (Event, Option<Next>) {
        let frontier: Arc<[_]> = self.frontier.iter().map(|bits| **bits).collect();
        self.fronts[self.side].frontier.push(frontier);
        let (next, proved) = (self.finish_layer(), self.progress().may_stop());
        let follows = if next > 0 { if_any } else { if_none };
        (
            Event::LayerEnd { next, proved },
            (!proved).then_some(follows),
        )
    }

    /// Raises the cutoff of each side that ran to the least f that was cut.
    pub fn end_iteration(&mut self) -> Event {
        let progress = self.progress_mut();
        let iteration = progress.iteration_mut();
        let (next, side) = (iteration.tally().least_cut, iteration.side);
        iteration.next = Some(next);
        for ran in Side::BOTH
            .into_iter()
            .filter(|ran| side != Some(ran.other()))
        {
            progress.cutoffs[ran] = Some(next);
        }
        let frontier = side.map_or(0, |side| progress.frontier[side]);
        Event::IterationEnd { next, frontier }
    }
}
