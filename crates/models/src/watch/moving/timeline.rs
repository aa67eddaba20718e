//! Converts between a run's steps and positions on the timeline slider.
//!
//! Each iteration is much longer than the one before, so on a linear scale the early ones would vanish.
//! Instead each iteration has a segment whose width grows with the fourth root of its number of steps.
//! Within a segment, the steps are evenly spaced.

use lastpeg_search::{Bound, Progress};
use lastpeg_theory::Side;

/// The width added to every segment, so that it has room for its label.
const LEAST_WIDTH: u64 = 8;

#[derive(Clone, Debug, Default)]
pub struct Timeline {
    /// The number of steps known so far. `is_whole` says whether that is all of them.
    steps: u64,
    is_whole: bool,
    /// Each iteration's first step, side and cutoff.
    iterations: Vec<(u64, Option<Side>, Bound)>,
}

/// An iteration's part of the slider. The first also holds the steps before it.
pub struct TimelineSegment {
    pub side: Option<Side>,
    pub cutoff: Bound,
    pub width: u64,
    pub first: u64,
    pub steps: u64,
}

impl Timeline {
    pub fn extend(&mut self, steps: u64, progress: &Progress, is_whole: bool) {
        if steps >= self.steps {
            let iterations = progress.iterations.iter();
            self.iterations = iterations
                .map(|i| (i.first_step, i.side, i.cutoff))
                .collect();
            self.steps = steps;
            self.is_whole |= is_whole;
        }
    }

    pub fn counted(&self) -> u64 {
        self.steps
    }

    /// The number of the last step, once it is known.
    pub fn last(&self) -> Option<u64> {
        self.is_whole.then(|| self.steps - 1)
    }

    pub fn segments(&self) -> Vec<TimelineSegment> {
        let mut segments = Vec::new();
        let mut first = 0;
        for place in 0..self.iterations.len().max(1) {
            let (_, side, cutoff) = self.iterations.get(place).copied().unwrap_or_default();
            let next = self.iterations.get(place + 1);
            let end = next.map_or(self.steps.saturating_sub(1), |next| next.0);
            let steps = (end - first).max(1);
            segments.push(TimelineSegment {
                side,
                cutoff,
                width: 10_000 * (LEAST_WIDTH + steps.isqrt().isqrt()),
                first,
                steps,
            });
            first = end;
        }
        segments
    }

    pub fn width(&self) -> u64 {
        self.segments().iter().map(|stretch| stretch.width).sum()
    }

    /// Returns the slider's value for `step`, on a slider from 0 to `notches`.
    pub fn place_of(&self, step: u64, notches: u64) -> u64 {
        let covered =
            |s: &TimelineSegment| step.saturating_sub(s.first).min(s.steps) * s.width / s.steps;
        let place: u64 = self.segments().iter().map(covered).sum();
        place * notches / self.width()
    }

    pub fn step_at(&self, notch: u64, notches: u64) -> u64 {
        let (mut place, mut step) = (notch * self.width() / notches, 0);
        for stretch in self.segments() {
            let covered = place.min(stretch.width);
            step += (covered * stretch.steps + stretch.width / 2) / stretch.width;
            place -= covered;
        }
        step
    }
}
