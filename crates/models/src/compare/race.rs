//! Several searches on one problem, each shown after the same number of expansions.

use lastpeg_kernel::Packed;
use lastpeg_replay::Goto;
use lastpeg_search::{Event, Frame, Outcome};
use lastpeg_theory::Side;
use lastpeg_worker::{Reply, Request};

use crate::SearchSettings;
use crate::map::{MapScene, RunMap, SceneSettings};

/// The time that a race takes to play once the length of every search is known.
const SECONDS: f64 = 16.0;
/// While a race's length is unknown, its expansion count grows by about this fraction each second.
/// `LEAST_RATE` is the lowest speed of any race, in expansions a second.
const GROWTH: f64 = 0.45;
const LEAST_RATE: f64 = 3.0;

/// One search in the race. Each lane has its own worker.
pub struct Lane {
    pub search_settings: SearchSettings,
    map: RunMap,
    pub frame: Option<Frame>,
    /// The search's total number of expansions, known once it has reached its end.
    total: Option<u64>,
    has_worker: bool,
    /// The expansion count that was last requested from the worker. `is_waiting` is true until the reply
    /// arrives.
    asked: Option<u64>,
    is_waiting: bool,
}

#[derive(Default)]
pub struct Race {
    pub lanes: Vec<Lane>,
    /// The number of expansions that each search may make so far, or `None` before the race starts.
    allowed: Option<f64>,
    /// The largest number of expansions that any search has reported.
    furthest: u64,
    pub is_playing: bool,
    /// The position whose dot the user has selected. It is selected on every map at once.
    pub chosen: Option<Packed>,
    pub failure: Option<String>,
}

impl Lane {
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.frame.as_ref()?.event {
            Event::Finish { outcome } => Some(outcome),
            _ => None,
        }
    }

    pub fn expanded(&self) -> u64 {
        self.frame
            .as_ref()
            .map_or(0, |frame| frame.progress.expanded)
    }
}

impl Race {
    /// Creates a race with a lane for each search. A small problem opens with the race already run, so
    /// that the differences show. A larger one waits for Play, and its lanes divide the memory budget.
    pub fn new(searches: &[SearchSettings]) -> Race {
        let is_small = searches
            .iter()
            .all(|search_settings| search_settings.is_small());
        let lane = |&(mut search_settings): &SearchSettings| {
            if !is_small {
                search_settings.options.memory /= searches.len() as u64;
            }
            let limits = [
                search_settings.options.nodes,
                search_settings.options.most_steppable(),
            ];
            search_settings.options.nodes = limits.into_iter().flatten().min();
            Lane {
                search_settings,
                map: RunMap::default(),
                frame: None,
                total: None,
                has_worker: false,
                asked: None,
                is_waiting: false,
            }
        };
        Race {
            lanes: searches.iter().map(lane).collect(),
            allowed: is_small.then_some(f64::MAX),
            ..Race::default()
        }
    }

    pub fn has_started(&self) -> bool {
        self.allowed.is_some()
    }

    /// Returns whether the race has started but some lane has not yet received its first frame.
    pub fn is_opening(&self) -> bool {
        let is_blank = |lane: &Lane| lane.frame.is_none();
        self.has_started() && self.failure.is_none() && self.lanes.iter().any(is_blank)
    }

    pub fn is_busy(&self) -> bool {
        self.failure.is_none() && self.lanes.iter().any(|lane| lane.is_waiting)
    }

    pub fn is_over(&self) -> bool {
        self.lanes.iter().all(|lane| lane.outcome().is_some())
    }

    /// Returns the timeline's current value and its maximum, both in expansions.
    pub fn position(&self) -> (u64, u64) {
        let allowed = self.allowed.unwrap_or(0.0) as u64;
        (allowed.min(self.furthest), self.furthest)
    }

    pub fn go_to(&mut self, expansions: u64) {
        (self.allowed, self.is_playing) = (Some(expansions as f64), false);
    }

    pub fn toggle_play(&mut self) {
        if !self.is_playing && (self.is_over() || !self.has_started()) {
            self.allowed = Some(0.0);
        }
        (self.is_playing, self.chosen) = (!self.is_playing, None);
    }

    /// Advances the race by `seconds`. It cannot get far ahead of what the workers have reported.
    pub fn tick(&mut self, seconds: f64) {
        let Some(allowed) = self.allowed.filter(|_| self.is_playing) else {
            return;
        };
        let rate = match self.lanes.iter().all(|lane| lane.total.is_some()) {
            true => self.furthest as f64 / SECONDS,
            false => GROWTH * allowed + 10.0 * LEAST_RATE,
        };
        let limit = 1.2 * self.furthest as f64 + 100.0;
        self.allowed = Some((allowed + rate.max(LEAST_RATE) * seconds).min(limit));
    }

    /// Returns the requests to send now, each with its lane's index. There are none while any lane awaits a
    /// reply, so that the maps advance together.
    pub fn requests(&mut self) -> Vec<(usize, Request)> {
        let Some(allowed) = self
            .allowed
            .filter(|_| !self.is_busy() && self.failure.is_none())
        else {
            return Vec::new();
        };
        let mut requests = Vec::new();
        for (number, lane) in self.lanes.iter_mut().enumerate() {
            let is_done = lane.total.is_some_and(|total| allowed as u64 >= total);
            let wanted = if is_done { u64::MAX } else { allowed as u64 };
            if lane.asked.replace(wanted) != Some(wanted) {
                if !std::mem::replace(&mut lane.has_worker, true) {
                    requests.push((
                        number,
                        Request::Open(lane.search_settings.problem, lane.search_settings.options),
                    ));
                }
                lane.is_waiting = true;
                requests.push((number, lane.map.request(Goto::Expansion(wanted))));
            }
        }
        requests
    }

    pub fn on_reply(&mut self, number: usize, reply: Reply) {
        let lane = &mut self.lanes[number];
        match reply {
            Reply::Opened(layout) => lane.map.open(layout, lane.search_settings),
            Reply::MapPart(part, length) => lane.map.explored.extend(part, length),
            Reply::Arrived { frame, shown, .. } => {
                lane.map.explored.show(shown, &frame);
                (lane.frame, lane.is_waiting) = (Some(*frame), false);
                if lane.outcome().is_some() {
                    (lane.total, lane.asked) = (Some(lane.expanded()), Some(u64::MAX));
                }
                self.furthest = self.furthest.max(lane.expanded());
                let (allowed, furthest) = (self.allowed.unwrap_or(0.0), self.furthest as f64);
                self.is_playing &= !(self.is_over() && allowed >= furthest);
            }
            _ => {}
        }
    }

    /// Returns whether the workers may be terminated. That needs an idle race on a small problem, which is
    /// quick to run again.
    pub fn can_spare_workers(&self) -> bool {
        !self.is_busy()
            && !self.is_playing
            && self
                .lanes
                .iter()
                .all(|lane| lane.search_settings.is_small())
    }

    /// Records that the workers were terminated, so that the next requests reopen their runs.
    pub fn forget_workers(&mut self) {
        for lane in &mut self.lanes {
            lane.has_worker = false;
            if std::mem::take(&mut lane.is_waiting) {
                lane.asked = None;
            }
        }
    }

    pub fn fail(&mut self, reason: String) {
        (self.failure, self.is_playing) = (Some(reason), false);
        self.forget_workers();
    }

    pub fn scene(&self, number: usize) -> Option<MapScene<'_>> {
        let goes_backward =
            |lane: &Lane| lane.search_settings.options.variant().only_side() != Some(Side::Forward);
        let lane = self.lanes.get(number)?;
        let mut scene = lane.map.scene(
            lane.search_settings,
            lane.frame.as_ref()?,
            SceneSettings {
                has_lower_band: self.lanes.iter().any(goes_backward),
                ..SceneSettings::default()
            },
        )?;
        let projection = scene.projection;
        scene.settings.chosen = self
            .chosen
            .map(|position| projection.stored(projection.packing.unpack(position)));
        Some(scene)
    }
}
