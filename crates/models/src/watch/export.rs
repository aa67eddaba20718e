//! Exports a range of the trace as JSON Lines.

use lastpeg_links::read_step;
use lastpeg_puzzle::thousands;
use lastpeg_search::Event;
use lastpeg_worker::Request;

use super::opening::NOT_A_STEP;
use super::{Command, Purpose, State};

pub const MOST_EXPORTED: u64 = 50_000;

impl State {
    /// Starts exporting the steps `from` to `to` inclusive, given as the user typed them. If the range is
    /// invalid, `export_remark` says why.
    pub fn export(&mut self, from: &str, to: &str) {
        let last = self.timeline.last().unwrap_or(u64::MAX);
        let Some((from, to)) = read_step(from).zip(read_step(to)) else {
            return self.export_remark = NOT_A_STEP.into();
        };
        match to.min(last).checked_sub(from.min(last)) {
            _ if from > last && from != u64::MAX => {
                self.export_remark = format!("The run ends at step {}.", thousands(last))
            }
            None => self.export_remark = "The range ends before it begins.".into(),
            Some(MOST_EXPORTED..) => {
                let most = thousands(MOST_EXPORTED);
                self.export_remark = format!(
                    "That is over {most} steps. The command \"lastpeg trace\" writes a whole run."
                );
            }
            Some(_) if from.min(last) >= self.timeline.counted() => {
                self.export_remark =
                    "The run has not reached that step yet. Go there first.".into();
            }
            Some(more) => {
                let (from, count) = (from.min(last), more as u32 + 1);
                self.exporting =
                    Some(from).filter(|_| self.failure.is_none() && self.refusal.is_none());
                self.ask(Purpose::Export, Request::Events { from, count });
            }
        }
    }

    pub fn stop_exporting(&mut self) {
        self.exporting = None;
        self.commands.push(Command::Cancel(Purpose::Export));
    }

    pub(super) fn save(&mut self, events: &[Event]) {
        let steps = self.exporting.take().unwrap_or(0)..;
        let lines = events
            .iter()
            .zip(steps)
            .map(|(event, step)| event.json_line(step) + "\n");
        self.commands.push(Command::Save(lines.collect()));
        self.export_remark = format!("Steps saved: {}.", thousands(events.len() as u64));
    }
}
