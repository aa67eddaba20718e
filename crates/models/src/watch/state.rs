//! Holds everything that the page shows, and tracks its requests to the worker.

use std::collections::VecDeque;
use std::sync::Arc;

use lastpeg_course::stop_at;
use lastpeg_kernel::Packed;
use lastpeg_links::{Destination, Key, Landmark, Query, View, WatchLink};
use lastpeg_puzzle::Pegs;
use lastpeg_replay::Goto;
use lastpeg_search::{Event, Frame, Iteration, Line, Outcome, Progress, SampleNode, Solution};
use lastpeg_theory::{PerSide, Side};
use lastpeg_worker::{Reply, Report, Request};

use super::{
    Export, Guess, HeuristicTerm, Lesson, Motion, Opening, Panel, Playback, Speed, StepSize,
    Timeline,
};
use crate::SearchSettings;
use crate::map::RunMap;

const SAMPLE_SIZE: usize = 4;
/// No run of the course that has a cutoff has more steps than this.
const MOST_COURSE_EVENTS: u32 = 1000;

/// The reason for a request to the worker. A new request cancels the previous one with the same purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Seek,
    Count,
    Sample(Side),
    Events,
    Export,
}

/// A side effect that [`State`] asks the view to execute.
#[derive(Debug)]
pub enum Command {
    /// Terminates the worker, which frees its memory. The next request starts another.
    TerminateWorker,
    Ask(Purpose, Request),
    Cancel(Purpose),
    /// Hands the user this trace as a file.
    Save(String),
}

pub struct State {
    pub search_settings: SearchSettings,
    /// The step on show.
    pub frame: Option<Frame>,
    pub timeline: Timeline,
    pub is_counting: bool,
    pub map: RunMap,
    /// The dot that the reader has chosen, until the next step.
    pub chosen: Option<Packed>,
    /// The position reached in the solution's replay, at the end of a run.
    pub played_position: Option<Pegs>,

    pub(super) seeking: Option<Motion>,
    pub(super) if_cut_short: Option<Motion>,
    /// The motions that were requested while a seek was still under way.
    pub(super) waiting: VecDeque<Motion>,
    /// Whether the current seek has taken long enough for the page to mention it.
    pub is_slow: bool,
    /// The latest progress report of a slow seek that has gone beyond the steps run so far.
    pub(super) latest_report: Option<Report>,
    /// The best solution and the lower bound of a long search that was cancelled. They are kept when the
    /// run changes.
    pub stopped: Option<(SearchSettings, Outcome)>,
    /// Whether the narration and the bounds describe `stopped`. After the next motion, a notice describes
    /// it instead.
    pub(super) has_just_stopped: bool,

    pub is_playing: bool,
    pub speed: Speed,
    pub playback: Playback,
    /// While the course plays the steps up to a stop, the last of those steps and the speed.
    pub(super) animation: Option<(u64, Speed)>,
    /// Whether the course goes straight to a stop's step, as the user has asked for less motion.
    pub reduces_motion: bool,
    /// Whether Play started the count of steps, in which case pausing stops the count.
    pub(super) counts_for_play: bool,
    pub step_size: StepSize,
    pub landmark: Landmark,
    pub breakpoints: Vec<Line>,
    pub heuristic_term: Option<HeuristicTerm>,
    pub view: View,
    /// The panel that fills the screen.
    pub zoomed: Option<Panel>,
    /// The peg count of the chart column that the user has opened, to see samples of its layers.
    pub column: Option<u8>,
    pub samples: PerSide<Vec<SampleNode>>,
    pub lesson: Lesson,
    /// The place of the stop whose prediction was answered last in this tab, and the answer. A link to that
    /// stop opens on the answer, so that a reload or a look at the glossary does not ask again.
    pub last_guess: Option<(usize, Guess)>,
    /// Every event of a course's run that has a cutoff, from which the map marks the cut children.
    pub events: Vec<Event>,
    pub export: Export,

    /// The reason that the link was rejected. No run is shown while this is set.
    pub refusal: Option<String>,
    /// The reason that the worker failed. No further step can be shown until a retry.
    pub failure: Option<String>,
    /// A message about the link, shown until it is dismissed.
    pub notice: Option<&'static str>,
    /// A message about the last motion, shown until the next.
    pub remark: String,
    pub announcement: String,
    /// Whether the user has changed the step or the view since the link was opened. Until then, the address
    /// is left as it was given.
    pub(super) has_moved: bool,
    pub commands: Vec<Command>,
}

impl State {
    /// A state with no run open yet.
    pub fn new(search_settings: SearchSettings) -> State {
        State {
            search_settings,
            frame: None,
            timeline: Timeline::default(),
            is_counting: false,
            map: RunMap::default(),
            chosen: None,
            played_position: None,
            seeking: None,
            if_cut_short: None,
            waiting: VecDeque::new(),
            is_slow: false,
            latest_report: None,
            stopped: None,
            has_just_stopped: false,
            is_playing: false,
            speed: Speed::default(),
            playback: Playback::default(),
            animation: None,
            reduces_motion: false,
            counts_for_play: false,
            step_size: StepSize::Line,
            landmark: Landmark::Cut,
            breakpoints: Vec::new(),
            heuristic_term: None,
            view: View::Simple,
            zoomed: None,
            column: None,
            samples: PerSide::default(),
            lesson: Lesson::None,
            last_guess: None,
            events: Vec::new(),
            export: Export::default(),
            refusal: None,
            failure: None,
            notice: None,
            remark: String::new(),
            announcement: String::new(),
            has_moved: false,
            commands: vec![Command::TerminateWorker],
        }
    }

    pub fn follow(&mut self, query: &Query) {
        let opening = View::read(query).and_then(|view| {
            self.view = view;
            self.step_size = query
                .get(Key::By)
                .map_or(Ok(StepSize::Line), StepSize::named)?;
            let opening = Opening::of(WatchLink::read(query)?)?;
            opening
                .search_settings
                .options
                .for_stepping()
                .map(|_| opening)
        });
        self.restart(
            opening
                .as_ref()
                .map_or(self.search_settings, |opening| opening.search_settings),
        );
        match opening {
            Err(reason) => self.refusal = Some(reason),
            Ok(opening) => {
                (self.notice, self.if_cut_short) = (opening.notice, opening.if_cut_short);
                self.open();
                match opening.stop {
                    Some((place, step)) => self.open_stop(place, step),
                    None => self.seek(opening.motion),
                }
                self.has_moved = false;
            }
        }
    }

    /// Shows a linked stop, at its own step unless the link gives another.
    fn open_stop(&mut self, place: usize, step: Option<u64>) {
        let answered = self.last_guess.filter(|last| last.0 == place);
        self.lesson = Lesson::Course(place, answered.map_or(Guess::NotYet, |last| last.1));
        // A stop has a layout of its own, which only presenting changes.
        if self.view != View::Present {
            self.view = View::Simple;
        }
        self.fetch_events();
        let own = self.lesson.step().or(stop_at(place).last_step());
        self.seek(Motion::step(step.or(own).unwrap_or(0)));
    }

    pub(super) fn fetch_events(&mut self) {
        if self.search_settings.options.variant().has_cutoff() {
            let count = MOST_COURSE_EVENTS;
            self.ask(Purpose::Events, Request::Events { from: 0, count });
        }
    }

    /// Resets the state for a new run, keeping the user's preferences, such as the speed and the view.
    pub(super) fn restart(&mut self, search_settings: SearchSettings) {
        *self = State {
            speed: self.speed,
            last_guess: self.last_guess,
            reduces_motion: self.reduces_motion,
            step_size: self.step_size,
            stopped: self.stopped.take(),
            landmark: self.landmark,
            breakpoints: std::mem::take(&mut self.breakpoints),
            view: self.view,
            zoomed: self.zoomed,
            ..State::new(search_settings)
        };
    }

    pub(super) fn open(&mut self) {
        let SearchSettings { problem, options } = self.search_settings;
        self.ask(
            Purpose::Open,
            Request::Open(problem, options.for_stepping().unwrap_or(options)),
        );
        if self.search_settings.is_quick_to_count() {
            self.count();
        }
    }

    pub fn fail(&mut self, reason: String) {
        self.failure = Some(reason);
        (self.is_playing, self.is_slow, self.is_counting) = (false, false, false);
        (self.latest_report, self.export.from, self.animation) = (None, None, None);
        self.commands.push(Command::TerminateWorker);
    }

    /// Starts a new worker, and returns to the step on show. If none was shown yet, it goes to the link's
    /// step.
    pub fn retry(&mut self) {
        self.failure = None;
        self.open();
        let linked = self.seeking.filter(|_| self.frame.is_none());
        if self.lesson.place().is_some() {
            self.fetch_events();
        }
        let step = self.lesson.step().unwrap_or(self.step());
        self.seek(linked.unwrap_or(Motion::step(step)));
    }

    /// Whether requests can be made: the link was accepted, and the worker has not failed.
    pub(super) fn has_worker(&self) -> bool {
        self.failure.is_none() && self.refusal.is_none()
    }

    pub(super) fn ask(&mut self, purpose: Purpose, request: Request) {
        if self.has_worker() {
            self.commands.push(Command::Ask(purpose, request));
        }
    }

    pub fn on_reply(&mut self, purpose: Purpose, reply: Reply) {
        match reply {
            Reply::Working(report) => {
                let is_new =
                    report.steps > self.timeline.counted() || report.task_progress.is_some();
                self.timeline.extend(report.steps, &report.progress, false);
                if purpose == Purpose::Seek {
                    self.is_slow = true;
                    if is_new {
                        self.latest_report = Some(report);
                    }
                }
            }
            Reply::Finished(report) => {
                self.is_counting = false;
                self.timeline.extend(report.steps, &report.progress, true);
            }
            Reply::Opened(layout) => self.map.open(layout, self.search_settings),
            Reply::MapPart(part, length) => self.map.explored.extend(part, length),
            Reply::Arrived {
                frame,
                found,
                total,
                shown,
            } => {
                self.timeline.extend(frame.step + 1, &frame.progress, false);
                // The worker has already reached the end of the run, so counting the steps costs nothing.
                if total.is_some() && self.timeline.last().is_none() {
                    self.count();
                }
                self.arrive(*frame, found, shown);
            }
            Reply::Sample(sample) => {
                if let Purpose::Sample(side) = purpose {
                    self.samples[side] = sample;
                }
            }
            Reply::Events(events) if purpose == Purpose::Events => self.events = events,
            Reply::Events(events) => self
                .commands
                .push(Command::Save(self.export.finish(&events))),
            _ => {}
        }
    }

    pub fn count(&mut self) {
        self.is_counting = true;
        self.ask(Purpose::Count, Request::Count);
    }

    pub fn stop_counting(&mut self) {
        self.is_counting = false;
        self.commands.push(Command::Cancel(Purpose::Count));
    }

    pub fn start_exporting(&mut self, from: &str, to: &str) {
        match self.export.begin(from, to, &self.timeline) {
            Ok(request) if self.has_worker() => self.ask(Purpose::Export, request),
            Ok(_) => self.export.from = None,
            Err(reason) => self.export.remark = reason,
        }
    }

    pub fn stop_exporting(&mut self) {
        self.export.from = None;
        self.commands.push(Command::Cancel(Purpose::Export));
    }

    pub fn choose_column(&mut self, column: Option<u8>) {
        self.column = column;
        self.samples = PerSide::default();
        self.sample();
    }

    pub(super) fn sample(&mut self) {
        let Some(pegs) = self.column else { return };
        let (step, most) = (self.step(), SAMPLE_SIZE);
        for side in Side::BOTH {
            self.ask(
                Purpose::Sample(side),
                Request::Sample {
                    step,
                    side,
                    pegs,
                    most,
                },
            );
        }
    }

    /// Sets or clears the breakpoint on one line of pseudocode. `lines` are the [`Line`]s that highlight
    /// it.
    pub fn toggle_breakpoint(&mut self, lines: &[Line]) {
        match self.has_breakpoint(lines) {
            true => self.breakpoints.retain(|line| !lines.contains(line)),
            false => self.breakpoints.extend(lines),
        }
    }

    pub fn has_breakpoint(&self, lines: &[Line]) -> bool {
        lines.iter().any(|line| self.breakpoints.contains(line))
    }

    pub fn step(&self) -> u64 {
        self.frame.as_ref().map_or(0, |frame| frame.step)
    }

    /// The step being sought by number, or else the one on show.
    pub fn step_in_view(&self) -> u64 {
        match self.seeking {
            Some(Motion::To(Goto::Step(step))) => step,
            _ => self.step(),
        }
    }

    /// Returns whether a stop's words are about the step being shown, sought or played towards. They are not
    /// once the student steps away.
    pub fn is_at_stop(&self) -> bool {
        let is_there = |step| step == self.step_in_view() && !self.is_playing;
        self.lesson.place().is_some()
            && (self.is_animating() || self.lesson.step().is_none_or(is_there))
    }

    pub fn is_animating(&self) -> bool {
        self.animation.is_some()
    }

    pub fn event(&self) -> Option<&Event> {
        self.frame.as_ref().map(|frame| &frame.event)
    }

    pub fn is_at_end(&self) -> bool {
        matches!(self.event(), Some(Event::Finish { .. }))
    }

    pub fn is_seeking(&self) -> bool {
        self.seeking.is_some() && self.failure.is_none()
    }

    pub fn is_running_ahead(&self) -> bool {
        self.latest_report.is_some()
    }

    /// The totals to show: the step's, or those of the search while it runs ahead.
    pub fn progress(&self) -> Option<&Progress> {
        let shown = self.frame.as_ref().map(|frame| &frame.progress);
        self.latest_report
            .as_ref()
            .map(|report| &report.progress)
            .or(shown)
    }

    /// Returns the outcome of the last cancelled search, if it had the current settings.
    pub fn stopped_outcome(&self) -> Option<&Outcome> {
        let stopped = self.stopped.as_ref();
        stopped
            .filter(|each| each.0 == self.search_settings)
            .map(|each| &each.1)
    }

    pub fn just_stopped(&self) -> Option<&Outcome> {
        self.stopped_outcome().filter(|_| self.has_just_stopped)
    }

    /// The link to the step on show.
    pub fn link(&self) -> WatchLink {
        let iterations = self
            .frame
            .as_ref()
            .map_or(0, |frame| frame.progress.iterations.len());
        let step = Destination::Step {
            step: self.step(),
            iteration: Some(iterations as u32),
            version: Some(self.search_settings.options.variant().trace_version()),
        };
        WatchLink::Run(self.search_settings.link(), step)
    }

    /// Returns the query that links to what is on show, in `view`: a stop of the course, or else the step.
    /// A film is always linked to from its start.
    pub fn query_in(&self, view: View) -> Query {
        let link = match self.lesson.stop() {
            _ if view == View::Film => WatchLink::to(self.search_settings.link()),
            Some(stop) => {
                let step = Some(self.step()).filter(|_| !self.is_at_stop());
                WatchLink::Course(stop.topic.into(), step)
            }
            None => self.link(),
        };
        self.query_for(&link, view)
    }

    /// Returns the query for `link`, with the view and the user's step size added.
    pub fn query_for(&self, link: &WatchLink, view: View) -> Query {
        let step_size = Some(self.step_size).filter(|&step_size| step_size != StepSize::Line);
        link.seen_as(view)
            .with_any(Key::By, step_size.map(StepSize::name))
    }

    pub fn query(&self) -> Query {
        self.query_in(self.view)
    }

    /// Returns the query for the address bar, or `None` while the address should be left alone.
    pub fn address(&self) -> Option<Query> {
        let is_settled = self.is_at_stop() || !self.is_playing && self.seeking.is_none();
        (self.has_moved && is_settled).then(|| self.query())
    }

    pub fn iterations(&self) -> &[Arc<Iteration>] {
        self.progress().map_or(&[], |progress| &progress.iterations)
    }

    /// The solution to play through, at the end of a run that has one.
    pub fn solution(&self) -> Option<&Solution> {
        match self.event()? {
            Event::Finish { outcome } if self.column.is_none() => outcome.solution(),
            _ => None,
        }
    }

    pub fn shows_node(&self) -> bool {
        self.refusal.is_none() && (self.solution().is_none() || self.chosen.is_some())
    }
}
