//! Stepping, seeking and playing.

use super::opening::{CUT_SHORT, NOT_A_STEP};
use super::{Motion, Order, Purpose, State, Way, sentence};
use crate::links::read_step;
use crate::puzzle::thousands;
use crate::replay::Goto;
use crate::search::{Event, Frame, Marks, Outcome, Refutation};
use crate::worker::Request;

impl State {
    /// Does what the user asked. A motion to a place overrides any under way; others take their turn.
    pub fn go(&mut self, motion: Motion) {
        let takes_turn = self.is_seeking() && !self.is_playing && !self.is_posing();
        self.is_playing = false;
        self.has_moved = true;
        self.drop_question();
        if takes_turn && !matches!(motion, Motion::To(_)) {
            // A key held down through a slow seek must not go on acting long after.
            if !self.is_slow || self.waiting.len() < 8 {
                self.waiting.push_back(motion);
            }
        } else {
            self.waiting.clear();
            self.seek(motion);
        }
    }

    /// Stops playing, so that what is shared is the step on show.
    pub fn pause(&mut self) {
        if self.is_playing {
            self.toggle_play();
        }
    }

    pub fn advance(&mut self, way: Way) {
        self.go(Motion::By(self.grain, way));
    }

    pub fn shift_grain(&mut self, by: isize) {
        self.grain = self.grain.shifted(by);
        self.announcement = format!("Stepping by {}.", self.grain.name());
    }

    pub fn find(&mut self, way: Way) {
        self.go(Motion::Find(self.landmark, way));
    }

    pub fn go_to_typed(&mut self, text: &str) {
        match read_step(text) {
            Some(step) => self.go(Motion::step(step)),
            None => self.say(NOT_A_STEP.into()),
        }
    }

    pub(super) fn seek(&mut self, motion: Motion) {
        (self.seeking, self.stopped) = (Some(motion), None);
        self.ask(Purpose::Seek, Request::Go(motion.goto(self.step())));
    }

    /// Abandons the seek, and stays at the step on show.
    pub fn cancel(&mut self) {
        self.orders.push(Order::Cancel(Purpose::Seek));
        self.waiting.clear();
        self.drop_question();
        self.seeking = None;
        (self.is_playing, self.is_slow) = (false, false);
        let live = self.live.take();
        if self.frame.is_none() {
            self.go(Motion::step(0));
        }
        self.stopped = live.and_then(|live| live.stopped().outcome);
    }

    pub fn toggle_play(&mut self) {
        if !self.is_playing {
            if self.is_at_end() {
                self.go(Motion::step(0));
            }
            self.drop_question();
            self.has_moved = true;
            self.is_playing = self.failure.is_none();
            self.tick();
        } else if self.live.is_some() {
            // The totals on show have run ahead of the step, so the step catches up.
            self.go(Motion::step(self.timeline.counted() - 1));
        } else {
            self.cancel();
            self.announce();
        }
    }

    pub fn tick(&mut self) {
        if self.is_playing && self.seeking.is_none() {
            let (from, marks) = (self.step(), Marks::lines(&self.breakpoints));
            let to = from + self.speed.steps_per_tick();
            self.seek(Motion::To(Goto::Play { from, to, marks }));
        }
    }

    pub(super) fn arrive(&mut self, frame: Frame, found: bool) {
        let motion = self.seeking.take();
        (self.is_slow, self.live) = (false, None);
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
        if self.is_posing() {
            return self.consider(frame, found);
        }
        let milestones = |frame: &Frame| (frame.progress.iterations.len(), frame.progress.best);
        let is_milestone = self.frame.as_ref().map(milestones) != Some(milestones(&frame));
        // An open column would hide the solution.
        if matches!(frame.event, Event::Finish { .. }) {
            self.column = None;
        }
        self.frame = Some(frame);
        self.remark.clear();
        self.sample();
        match motion {
            Some(Motion::To(Goto::Play { .. })) if found => {
                self.is_playing = false;
                self.remark = "Stopped at a breakpoint.".into();
            }
            Some(Motion::Find(landmark, way)) if !found => {
                let when = if way == Way::On { "later" } else { "earlier" };
                self.remark = format!("There is no {when} {} in this run.", landmark.title());
            }
            _ => self.is_playing &= !self.is_at_end(),
        }
        if !self.is_playing {
            self.announce();
        } else if is_milestone {
            self.announce_milestone();
        }
        if let Some(next) = self.waiting.pop_front() {
            self.seek(next);
        }
    }

    pub(super) fn say(&mut self, remark: String) {
        self.announcement = remark.clone();
        self.remark = remark;
    }

    fn announce(&mut self) {
        if let Some(frame) = self
            .frame
            .as_ref()
            .filter(|_| self.has_moved && !self.is_asking())
        {
            let (step, said) = (thousands(frame.step), sentence(self.subject, frame));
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
