//! The messages between the page and the worker. Both always come from the same release, so the format
//! needs no version.

use lastpeg_advice::{Advice, Question};
use lastpeg_map::{MapLayout, PassCounts, PassPart};
use lastpeg_practice::{Practice, Seed};
use lastpeg_puzzle::Problem;
use lastpeg_replay::Goto;
use lastpeg_search::{
    Event, Frame, Options, Outcome, Progress, SampleNode, SearchStatus, Solution, TaskProgress,
};
use lastpeg_theory::Side;
use serde::{Deserialize, Serialize};

/// Ties replies to the request that they answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToWorker {
    /// Queues a request. Requests are served in order, except that `Count` gives way to all others.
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
    /// Runs a search to its end. Answered by `Working`, then `Finished`.
    Solve(Problem, Options),
    /// Asks the coach a question. Answered by `Advice` at intervals, until one is final. The search gets
    /// `patience` times its usual time.
    Advise { question: Question, patience: u32 },
    /// Generates a practice sheet. Answered by `Practice`.
    Practice(Seed),
    /// Opens the run that the requests below refer to. Answered by `Opened`.
    Open(Problem, Options),
    /// Goes to a step. The counts say which map nodes the page already holds. Answered by `Working` while
    /// it is slow, then by `MapPart` for any nodes that the page lacks, and then by `Arrived`.
    Go(Goto, Vec<PassCounts>),
    /// Counts the run's steps, when there is nothing else to do. Answered by `Working`, then `Finished`.
    Count,
    /// Answered by `Sample`; see [`lastpeg_replay::Run::sample`].
    Sample {
        step: u64,
        side: Side,
        pegs: u8,
        most: usize,
    },
    /// Lists events. Answered by `Events`, which has fewer than `count` if the run ends first.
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
    /// More map nodes, and the length that their pass's list of expanded nodes will have at this step.
    MapPart(PassPart, usize),
    /// `found` is as in [`lastpeg_replay::Arrival`]. `total` is the number of steps, once counted.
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

/// A summary of a search's progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub steps: u64,
    pub progress: Progress,
    /// The best solution found so far.
    pub solution: Option<Box<Solution>>,
    #[serde(rename = "aside")]
    pub task_progress: Option<TaskProgress>,
    pub outcome: Option<Outcome>,
    /// The total time spent, including set-up. This and `iteration_millis` are measured only for `Solve`.
    pub millis: f64,
    pub iteration_millis: Vec<f64>,
}

impl Report {
    /// Returns the final report for a search that is stopped at this point.
    #[must_use]
    pub fn stopped(self) -> Report {
        let stopped = || Outcome::of_stopped(&self.progress, self.solution.as_deref().cloned());
        Report {
            outcome: Some(self.outcome.unwrap_or_else(stopped)),
            task_progress: None,
            ..self
        }
    }

    /// Returns the report as of a frame's step.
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
