//! Sets the pace of Play.
//!
//! The automatic pace gives every run about the same time, however many steps it has. Each iteration gets a
//! share of that time, and starts and ends slowly. Play also *rests*, or briefly holds still, at each key
//! event.

use std::f64::consts::PI;

use lastpeg_puzzle::thousands;

use crate::watch::Timeline;

/// The time that an automatically paced run spends moving, and about what its rests add, in seconds.
const MOVING: f64 = 31.0;
const RESTING: f64 = 14.0;
const LONGEST_REST: f64 = 2.2;
/// An iteration is brief if it has fewer steps than this and under 1% of the run's. Its rests are shorter.
const BRIEF_ITERATION: u64 = 200;
/// The lowest average speed of the automatic pace, in steps a second. A very short run ends sooner instead
/// of playing more slowly.
const LEAST_RATE: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Automatic,
    /// A constant speed, in steps a second.
    Fixed(u64),
}

#[derive(Clone, Debug)]
pub struct Playback {
    /// The step that Play should have reached by now, including a fraction of a step.
    position: f64,
    /// The seconds left of a rest at a key event.
    rest: f64,
    /// The total time played, in seconds.
    pub elapsed: f64,
    /// A multiplier on the automatic pace. A fixed speed ignores it.
    pub speed_factor: f64,
}

impl Speed {
    pub const FLAT_OUT: Speed = Speed::Fixed(1 << 50);
    const RATES: [u64; 11] = [1, 2, 4, 10, 30, 90, 300, 3000, 30_000, 300_000, 3_000_000];

    /// Returns every speed: the automatic pace, and then the fixed speeds from the slowest.
    pub fn all() -> impl DoubleEndedIterator<Item = Speed> {
        let fixed = Speed::RATES.map(Speed::Fixed).into_iter();
        [Speed::Automatic]
            .into_iter()
            .chain(fixed)
            .chain([Speed::FLAT_OUT])
    }

    /// The slowest fixed speed over this many steps a second.
    pub fn above(rate: f64) -> Speed {
        let is_above = |speed: &Speed| matches!(*speed, Speed::Fixed(own) if own as f64 > rate);
        Speed::all().find(is_above).unwrap_or(Speed::FLAT_OUT)
    }

    /// The fastest fixed speed under this many steps a second.
    pub fn below(rate: f64) -> Speed {
        let is_below = |speed: &Speed| matches!(*speed, Speed::Fixed(own) if (own as f64) < rate);
        Speed::all().rfind(is_below).unwrap_or(Speed::Fixed(1))
    }

    pub fn title(self) -> String {
        match self {
            Speed::Automatic => "auto speed".into(),
            Speed::FLAT_OUT => "flat out".into(),
            Speed::Fixed(1) => "1 line/s".into(),
            Speed::Fixed(rate) => thousands(rate) + " lines/s",
        }
    }

    /// Returns the speed in steps a second. For the automatic pace, it is the average over the iteration
    /// that contains `step`.
    pub fn rate(self, timeline: &Timeline, step: u64) -> f64 {
        match self {
            Speed::Fixed(rate) => rate as f64,
            Speed::Automatic => {
                let iteration = PacedIteration::at(timeline, step as f64);
                iteration.steps / iteration.seconds
            }
        }
    }
}

/// An iteration, with the time that the automatic pace gives it.
struct PacedIteration {
    first: f64,
    steps: f64,
    seconds: f64,
}

impl PacedIteration {
    fn at(timeline: &Timeline, position: f64) -> PacedIteration {
        // If the run's length is unknown, time is reserved for one more iteration of this weight.
        const UNCOUNTED: f64 = 60.0;
        let (segments, is_whole) = (timeline.segments(), timeline.last().is_some());
        let weight = |steps: f64| steps.powf(0.3);
        let known: f64 = segments.iter().map(|each| weight(each.steps as f64)).sum();
        let total = if is_whole { known } else { known + UNCOUNTED };
        let place = segments.partition_point(|each| each.first as f64 <= position) - 1;
        let (first, mut steps) = (segments[place].first as f64, segments[place].steps as f64);
        if !is_whole && place + 1 == segments.len() {
            steps = 2.0 * steps.max(position - first) + 100.0;
        }
        PacedIteration {
            first,
            steps,
            seconds: (MOVING * weight(steps) / total).min(steps / LEAST_RATE),
        }
    }

    /// Returns the position that Play reaches `seconds` after `position`. Progress through the iteration
    /// follows half a cosine wave, so that it eases in and out.
    fn position_after(&self, position: f64, seconds: f64) -> f64 {
        let done = ((position - self.first) / self.steps).min(1.0);
        let phase = (1.0 - 2.0 * done).acos() + PI * seconds / self.seconds;
        self.first + self.steps * (1.0 - phase.min(PI).cos()) / 2.0
    }
}

impl Default for Playback {
    fn default() -> Playback {
        Playback {
            position: 0.0,
            rest: 0.0,
            elapsed: 0.0,
            speed_factor: 1.0,
        }
    }
}

impl Playback {
    pub fn start_at(&mut self, step: u64) {
        (self.position, self.rest) = (step as f64, 0.0);
    }

    /// Waits at a key event, for long enough that its caption can be read.
    pub fn rest_at(&mut self, step: u64, timeline: &Timeline) {
        let segments = timeline.segments();
        let is_brief = |steps: u64| steps < BRIEF_ITERATION.min(timeline.counted() / 100);
        let long = segments.iter().filter(|each| !is_brief(each.steps)).count();
        let share = match is_brief(PacedIteration::at(timeline, step as f64).steps as u64) {
            true => 0.25,
            false => 1.0,
        };
        self.position = step as f64;
        self.rest = share * LONGEST_REST.min(RESTING / (long + 2) as f64);
    }

    pub fn is_resting(&self) -> bool {
        self.rest > 0.0
    }

    /// Advances the clock by `seconds`, and returns the step that Play should be at.
    pub fn advance(&mut self, seconds: f64, speed: Speed, timeline: &Timeline) -> u64 {
        self.elapsed += seconds;
        match speed {
            Speed::Fixed(rate) => {
                (self.position, self.rest) = (self.position + rate as f64 * seconds, 0.0);
            }
            Speed::Automatic if self.is_resting() => self.rest -= seconds * self.speed_factor,
            Speed::Automatic => {
                let iteration = PacedIteration::at(timeline, self.position);
                self.position =
                    iteration.position_after(self.position, seconds * self.speed_factor);
            }
        }
        self.position as u64
    }
}
