//! What the page and the worker say to each other. Both are always of one release.

use serde::{Deserialize, Serialize};

use crate::coach::{Advice, Practice, Question, Seed};
use crate::map::{MapLayout, PassCounts, PassPart};
use crate::puzzle::Problem;
use crate::replay::Goto;
use crate::search::{
    Event, Frame, Options, Outcome, Progress, SampleNode, SearchStatus, Solution, TaskProgress,
};
use crate::theory::Side;

/// Ties replies to the request that they answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToWorker {
    /// Requests are served in order, except that `Count` gives way to all others.
    Ask(Ticket, Request),
    Cancel(Ticket),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToPage {
    /// The worker is listening. Anything sent before this would be lost.
    Ready,
    Answer(Ticket, Reply),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Answered by `Working`, then `Finished`.
    Solve(Problem, Options),
    /// Answered by `Advice`, now and then until it is final. The search gets `patience` times its usual time.
    Advise { question: Question, patience: u32 },
    /// Answered by `Practice`.
    Practice(Seed),
    /// Makes this the run that the requests below are about. Answered by `Opened`.
    Open(Problem, Options),
    /// Answered by `Working` while it is slow, then by `MapPart` for whatever the map needs beyond
    /// these lists that the page holds, and then by `Arrived`.
    Go(Goto, Vec<PassCounts>),
    /// Counts the run to its end, when there is nothing else to do. `Working`, then `Finished`.
    Count,
    /// Answered by `Sample`; see [`crate::replay::Run::sample`].
    Sample {
        step: u64,
        side: Side,
        pegs: u8,
        most: usize,
    },
    /// Answered by `Events`, with fewer than `count` if the run ends.
    Events { from: u64, count: u32 },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Working(Report),
    Finished(Report),
    Advice {
        advice: Advice,
        is_final: bool,
    },
    Practice(Practice),
    Opened(MapLayout),
    /// The part comes with the length that its list of expanded nodes will have at this step.
    MapPart(PassPart, usize),
    /// `found` is as in [`crate::replay::Arrival`]. `total` is the number of steps, once counted.
    Arrived {
        frame: Box<Frame>,
        found: bool,
        total: Option<u64>,
        /// The passes that the map shows at this step.
        shown: Vec<PassCounts>,
    },
    Sample(Vec<SampleNode>),
    Events(Vec<Event>),
    /// The request was about a run, and none is open.
    NoRun,
}

/// How far a search has got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub steps: u64,
    pub progress: Progress,
    /// The best so far.
    pub solution: Option<Box<Solution>>,
    #[serde(rename = "aside")]
    pub task_progress: Option<TaskProgress>,
    pub outcome: Option<Outcome>,
    /// For `Solve` only: the time spent in all, set-up included, and in each iteration.
    pub millis: f64,
    pub iteration_millis: Vec<f64>,
}

impl Report {
    /// The last word of a search that is stopped here.
    #[must_use]
    pub fn stopped(self) -> Report {
        let stopped = || Outcome::of_stopped(&self.progress, self.solution.as_deref().cloned());
        Report {
            outcome: Some(self.outcome.unwrap_or_else(stopped)),
            task_progress: None,
            ..self
        }
    }

    /// How the search stands at a step.
    pub fn at(frame: &Frame) -> Report {
        let status = SearchStatus {
            steps: frame.step + 1,
            progress: frame.progress.clone(),
            solution: frame.best.clone(),
            outcome: match &frame.event {
                Event::Finish { outcome } => Some(outcome.clone()),
                _ => None,
            },
        };
        Report::of(&status, None)
    }

    pub fn of(status: &SearchStatus, task_progress: Option<TaskProgress>) -> Report {
        let status = status.clone();
        Report {
            steps: status.steps,
            progress: status.progress,
            solution: status.solution.map(Box::new),
            task_progress,
            outcome: status.outcome,
            millis: 0.0,
            iteration_millis: Vec::new(),
        }
    }
}

impl Reply {
    pub fn is_last(&self) -> bool {
        !matches!(
            self,
            Reply::Working(_)
                | Reply::MapPart(..)
                | Reply::Advice {
                    is_final: false,
                    ..
                }
        )
    }
}
