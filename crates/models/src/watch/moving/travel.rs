//! The methods of [`State`] that change the step on show: stepping, seeking, playing and visiting a stop.

use lastpeg_course::{Moment, stop_at};
use lastpeg_links::read_step;
use lastpeg_map::PassCounts;
use lastpeg_puzzle::thousands;
use lastpeg_replay::Goto;
use lastpeg_search::{Event, Frame, Marks, Outcome, Refutation};

use super::motion::key_events;
use crate::SearchSettings;
use crate::watch::opening::{CUT_SHORT, NOT_A_STEP};
use crate::watch::{
    Command, Direction, Guess, Lesson, Motion, Purpose, Speed, State, StepSize, sentence,
};

/// The fastest playback, in steps a second, at which each step's children and marks are still drawn.
const FASTEST_FOLLOWED: f64 = 12.0;
/// The least speed at which the course plays the steps between two stops, in steps a second.
const LEAST_ANIMATION_RATE: u64 = 7;
/// The course plays faster if those steps would take longer than about this many seconds.
const MOST_ANIMATION_SECONDS: u64 = 6;

impl State {
    /// Carries out a motion that the user asked for. [`Motion::To`] replaces any seek under way, and a
    /// relative motion is queued behind it.
    pub fn go(&mut self, motion: Motion) {
        let takes_turn = self.is_seeking() && !self.is_playing && !self.lesson.is_posing();
        self.stop_playing();
        self.has_moved = true;
        self.lesson.drop_question();
        if takes_turn && !matches!(motion, Motion::To(_)) {
            // The queue is capped during a slow seek, so that a held key does not keep acting long after
            // its release.
            if !self.is_slow || self.waiting.len() < 8 {
                self.waiting.push_back(motion);
            }
        } else {
            self.waiting.clear();
            self.seek(motion);
        }
    }

    /// Goes to a stop of the course, in another run if need be.
    pub fn visit(&mut self, place: usize) {
        self.stop_playing();
        if let Some(Moment { run, step }) = stop_at(place).picture.moment() {
            let search_settings = SearchSettings::linked(&run.link());
            if search_settings != self.search_settings {
                self.restart(search_settings);
                self.open();
                self.fetch_events();
            }
            self.go(Motion::step(step));
        }
        self.last_guess = None;
        (self.lesson, self.has_moved) = (Lesson::Course(place, Guess::NotYet), true);
    }

    /// Plays from one step to a later one, and stops there.
    pub(in crate::watch) fn animate(&mut self, from: u64, to: u64) {
        if self.reduces_motion || from >= to {
            return self.go(Motion::step(to));
        }
        self.go(Motion::step(from));
        let rate = ((to - from) / MOST_ANIMATION_SECONDS).max(LEAST_ANIMATION_RATE);
        (self.is_playing, self.animation) = (true, Some((to, Speed::Fixed(rate))));
    }

    pub fn end_lesson(&mut self) {
        if self.lesson.is_posing() {
            self.cancel();
        }
        self.lesson = Lesson::None;
    }

    /// Stops playing, so that a link or an export refers to the step on show.
    pub fn pause(&mut self) {
        if self.is_playing {
            self.toggle_play();
        }
    }

    pub fn advance(&mut self, direction: Direction) {
        self.go(Motion::By(self.step_size, direction));
    }

    pub fn set_step_size(&mut self, step_size: StepSize) {
        (self.step_size, self.has_moved) = (step_size, true);
        self.announcement = format!("Stepping by {}.", step_size.name());
    }

    /// Changes to the next faster or slower fixed speed.
    pub fn shift_speed(&mut self, direction: Direction) {
        let rate = self.speed.rate(&self.timeline, self.step());
        self.set_speed(match direction {
            Direction::Forward => Speed::above(rate),
            Direction::Back => Speed::below(rate),
        });
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        self.playback.start_at(self.step());
    }

    /// Whether Play is going too fast for one step's children and marks to be seen.
    pub fn is_too_fast_to_follow(&self) -> bool {
        self.is_playing
            && !self.is_animating()
            && !self.playback.is_resting()
            && self.speed.rate(&self.timeline, self.step()) > FASTEST_FOLLOWED
    }

    pub fn find(&mut self, direction: Direction) {
        self.go(Motion::Find(self.landmark, direction));
    }

    pub fn go_to_typed(&mut self, text: &str) {
        match read_step(text) {
            Some(step) => self.go(Motion::step(step)),
            None => self.say(NOT_A_STEP.into()),
        }
    }

    pub(in crate::watch) fn seek(&mut self, motion: Motion) {
        (self.seeking, self.has_just_stopped) = (Some(motion), false);
        self.ask(Purpose::Seek, self.map.request(motion.goto(self.step())));
    }

    /// Abandons the seek, and stays at the step on show.
    pub fn cancel(&mut self) {
        self.commands.push(Command::Cancel(Purpose::Seek));
        self.waiting.clear();
        self.lesson.drop_question();
        self.seeking = None;
        self.is_slow = false;
        self.stop_playing();
        let report = self.latest_report.take();
        if self.frame.is_none() {
            self.go(Motion::step(0));
        }
        if let Some(outcome) = report.and_then(|report| report.stopped().outcome) {
            (self.stopped, self.has_just_stopped) = (Some((self.search_settings, outcome)), true);
        }
    }

    fn stop_playing(&mut self) {
        (self.is_playing, self.animation) = (false, None);
        if std::mem::take(&mut self.counts_for_play) && self.is_counting {
            self.stop_counting();
        }
    }

    fn play(&mut self) {
        if self.is_at_end() {
            self.go(Motion::step(0));
        }
        self.lesson.drop_question();
        (self.has_moved, self.chosen) = (true, None);
        self.is_playing = self.has_worker();
        self.playback.start_at(self.step());
        // The automatic pace needs to know how long the run is.
        if self.speed == Speed::Automatic && !self.is_counting && self.timeline.last().is_none() {
            self.counts_for_play = true;
            self.count();
        }
    }

    pub fn toggle_play(&mut self) {
        if !self.is_playing {
            self.play();
        } else if self.latest_report.is_some() {
            // The displayed totals are ahead of the displayed step, so pausing goes to the latest step
            // counted.
            self.go(Motion::step(self.timeline.counted() - 1));
        } else {
            self.cancel();
            self.announce();
        }
    }

    /// Advances Play. The page's clock calls this with the time since its previous call.
    pub fn tick(&mut self, seconds: f64) {
        let is_on_its_way = matches!(self.seeking, None | Some(Motion::To(Goto::Play { .. })));
        if !self.is_playing || !is_on_its_way {
            return;
        }
        let (last, speed) = self.animation.unwrap_or((u64::MAX, self.speed));
        let due = self.playback.advance(seconds, speed, &self.timeline);
        let (from, to) = (self.step(), due.min(last));
        if self.seeking.is_none() && to > from {
            let marks = match speed {
                _ if self.is_animating() => Marks::NONE,
                Speed::Automatic => Marks::lines(&self.breakpoints).union(key_events()),
                Speed::Fixed(_) => Marks::lines(&self.breakpoints),
            };
            self.seek(Motion::To(Goto::Play { from, to, marks }));
        }
    }

    pub(in crate::watch) fn arrive(&mut self, frame: Frame, found: bool, shown: Vec<PassCounts>) {
        let motion = self.seeking.take();
        (self.is_slow, self.latest_report) = (false, None);
        let is_cut_short = frame.event
            == Event::Finish {
                outcome: Outcome::Unsolvable(Refutation::Lookahead),
            };
        if let Some(instead) = self
            .if_cut_short
            .take()
            .filter(|_| is_cut_short && !self.has_moved)
        {
            self.notice = Some(CUT_SHORT);
            return self.seek(instead);
        }
        if self.lesson.is_posing()
            && let Lesson::Quiz(quiz) = &mut self.lesson
        {
            return match quiz.consider(&frame, found) {
                Some(next) => self.seek(Motion::To(next)),
                None => self.say("No step nearby makes that question. Try another.".into()),
            };
        }
        let milestones = |frame: &Frame| (frame.progress.iterations.len(), frame.progress.best);
        let is_milestone = self.frame.as_ref().map(milestones) != Some(milestones(&frame));
        // The open column is closed at the end, because the solution is not shown while one is open.
        if matches!(frame.event, Event::Finish { .. }) {
            self.column = None;
            self.stopped
                .take_if(|stopped| stopped.0 == self.search_settings);
        }
        let is_breakpoint = self.breakpoints.contains(&frame.event.line());
        let ends_animation = self.animation.is_some_and(|(last, _)| frame.step >= last);
        self.map.explored.show(shown, &frame);
        (self.frame, self.chosen, self.played_position) = (Some(frame), None, None);
        self.remark.clear();
        self.sample();
        match motion {
            Some(Motion::To(Goto::Play { .. })) if found && is_breakpoint => {
                self.stop_playing();
                self.remark = "Stopped at a breakpoint.".into();
            }
            Some(Motion::To(Goto::Play { .. })) if found => {
                self.playback.rest_at(self.step(), &self.timeline);
            }
            Some(Motion::Find(landmark, direction)) if !found => {
                let when = if direction == Direction::Forward {
                    "later"
                } else {
                    "earlier"
                };
                self.remark = format!("There is no {when} {} in this run.", landmark.title());
            }
            _ if self.is_at_end() || ends_animation => self.stop_playing(),
            Some(Motion::To(Goto::Play { .. })) => {}
            // If Play was pressed during this seek, it rests at this step before it goes on.
            _ => self.playback.rest_at(self.step(), &self.timeline),
        }
        // A stop's own words are read out, and the step's sentence could give its answer away.
        if !self.is_at_stop() {
            if !self.is_playing {
                self.announce();
            } else if is_milestone {
                self.announce_milestone();
            }
        }
        if let Some(next) = self.waiting.pop_front() {
            self.seek(next);
        }
    }

    pub(in crate::watch) fn say(&mut self, remark: String) {
        self.announcement = remark.clone();
        self.remark = remark;
    }

    fn announce(&mut self) {
        if let Some(frame) = self
            .frame
            .as_ref()
            .filter(|_| self.has_moved && !self.lesson.is_asking())
        {
            let (step, said) = (thousands(frame.step), sentence(self.search_settings, frame));
            self.announcement = format!("{} Step {step}. {said}", self.remark);
        }
    }

    fn announce_milestone(&mut self) {
        let Some(progress) = self.progress().filter(|p| !p.iterations.is_empty()) else {
            return;
        };
        let best = progress
            .best
            .finite()
            .map_or("none".into(), |best| best.to_string());
        let (number, proved) = (progress.iterations.len(), progress.proved());
        self.announcement =
            format!("Iteration {number}. Proved at least {proved}; best found {best}.");
    }
}
