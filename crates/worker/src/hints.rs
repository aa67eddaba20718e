//! Runs a question to the coach as one of the worker's jobs.

use std::time::Duration;

use lastpeg_advice::{AdviceSearch, Question, Wins};
use web_time::Instant;

use super::Reply;

/// A job that answers a [`Question`] within `patience` times the question's usual time budget.
pub struct Advising {
    advice_search: AdviceSearch,
    began: Instant,
    patience: u32,
}

impl Advising {
    const SLICE: Duration = Duration::from_millis(2);

    pub fn new(question: Question, patience: u32) -> Advising {
        Advising {
            advice_search: AdviceSearch::new(question),
            began: Instant::now(),
            patience,
        }
    }

    /// Works for one time slice, and returns the final reply once the question is settled or its time is
    /// up.
    pub fn advance(&mut self, wins: &mut Wins) -> Option<Reply> {
        let is_settled = self.advice_search.work_for(Self::SLICE, wins);
        (is_settled || self.began.elapsed() >= self.advice_search.budget() * self.patience)
            .then(|| self.reply(true))
    }

    pub fn reply(&self, is_final: bool) -> Reply {
        Reply::Advice {
            advice: self.advice_search.advice(),
            is_final,
        }
    }
}
