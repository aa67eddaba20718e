//! Exports a range of the trace as JSON Lines.

use lastpeg_links::read_step;
use lastpeg_puzzle::thousands;
use lastpeg_search::Event;
use lastpeg_worker::Request;

use super::Timeline;
use super::opening::NOT_A_STEP;

pub const MOST_EXPORTED: u64 = 50_000;

#[derive(Default)]
pub struct Export {
    /// The first step of the range, while the worker is replaying it.
    pub from: Option<u64>,
    /// How the last export ended.
    pub remark: String,
}

impl Export {
    /// Returns the request for the steps `from` to `to` inclusive, given as the user typed them, or says why
    /// they cannot be exported.
    pub(super) fn begin(
        &mut self,
        from: &str,
        to: &str,
        timeline: &Timeline,
    ) -> Result<Request, String> {
        let last = timeline.last().unwrap_or(u64::MAX);
        let (from, to) = read_step(from).zip(read_step(to)).ok_or(NOT_A_STEP)?;
        match to.min(last).checked_sub(from.min(last)) {
            _ if from > last && from != u64::MAX => {
                Err(format!("The run ends at step {}.", thousands(last)))
            }
            None => Err("The range ends before it begins.".into()),
            Some(MOST_EXPORTED..) => Err(format!(
                "That is over {} steps. The command \"lastpeg trace\" writes a whole run.",
                thousands(MOST_EXPORTED)
            )),
            Some(_) if from.min(last) >= timeline.counted() => {
                Err("The run has not reached that step yet. Go there first.".into())
            }
            Some(more) => {
                let (from, count) = (from.min(last), more as u32 + 1);
                self.from = Some(from);
                Ok(Request::Events { from, count })
            }
        }
    }

    /// Returns the text of the file.
    pub(super) fn finish(&mut self, events: &[Event]) -> String {
        self.remark = format!("Steps saved: {}.", thousands(events.len() as u64));
        let steps = self.from.take().unwrap_or(0)..;
        let lines = events.iter().zip(steps);
        lines
            .map(|(event, step)| event.json_line(step) + "\n")
            .collect()
    }
}
