//! The worker's queue of jobs, which run in short time slices so that new messages can be received in
//! between.

use std::collections::VecDeque;
use std::time::Duration;

use lastpeg_advice::Wins;
use lastpeg_practice::Practice;
use lastpeg_search::{Algorithm, Event};
use web_time::Instant;

use super::hints::Advising;
use super::seeking::{OpenRun, Seeking};
use super::{Reply, Report, Request, Ticket, ToPage, ToWorker};

const SLICE: Duration = Duration::from_millis(8);
const REPORT_INTERVAL: Duration = Duration::from_millis(120);

#[derive(Default)]
pub struct JobQueue {
    queue: VecDeque<QueuedJob>,
    open: Option<OpenRun>,
    wins: Wins,
}

struct QueuedJob {
    ticket: Ticket,
    job: Job,
    last_reported: Instant,
}

enum Job {
    Asked(Request),
    Solving(Box<TimedSearch>),
    Advising(Box<Advising>),
    Seeking(Seeking),
    Listing {
        from: u64,
        count: u32,
        events: Vec<Event>,
    },
}

struct TimedSearch {
    search: Box<dyn Algorithm>,
    millis: f64,
    iteration_millis: Vec<f64>,
}

impl JobQueue {
    pub fn receive(&mut self, message: ToWorker) {
        match message {
            ToWorker::Ask(ticket, request) => self.queue.push_back(QueuedJob {
                ticket,
                job: Job::Asked(request),
                last_reported: Instant::now(),
            }),
            ToWorker::Cancel(ticket) => self.queue.retain(|queued| queued.ticket != ticket),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    /// Works on the next job for one time slice, and returns a reply or a progress report if one is due.
    pub fn work(&mut self) -> Option<ToPage> {
        let is_urgent = |queued: &QueuedJob| !matches!(queued.job, Job::Asked(Request::Count));
        let place = self.queue.iter().position(is_urgent).unwrap_or(0);
        let QueuedJob {
            ticket,
            job,
            last_reported,
        } = self.queue.get_mut(place)?;
        let (ticket, began) = (*ticket, Instant::now());
        while began.elapsed() < SLICE {
            if let Some(reply) = job.advance(&mut self.open, &mut self.wins) {
                if reply.is_last() {
                    self.queue.remove(place);
                }
                return Some(ToPage::Answer(ticket, reply));
            }
        }
        if last_reported.elapsed() < REPORT_INTERVAL {
            return None;
        }
        *last_reported = Instant::now();
        let report = match job {
            Job::Advising(advising) => return Some(ToPage::Answer(ticket, advising.reply(false))),
            Job::Solving(timed) => timed.report(),
            Job::Asked(Request::Count) | Job::Seeking(_) => {
                let run = &self.open.as_ref()?.run;
                Report::of(run.head(), run.task_progress())
            }
            _ => return None,
        };
        Some(ToPage::Answer(ticket, Reply::Working(report)))
    }
}

impl Job {
    /// Does a few milliseconds of the job, and returns a reply if one is ready.
    fn advance(&mut self, open: &mut Option<OpenRun>, wins: &mut Wins) -> Option<Reply> {
        match (&mut *self, open.as_mut()) {
            (&mut Job::Asked(Request::Solve(problem, options)), _) => {
                let began = Instant::now();
                *self = Job::Solving(Box::new(TimedSearch {
                    search: lastpeg_search::start(problem, options),
                    millis: millis_since(began),
                    iteration_millis: Vec::new(),
                }));
            }
            (Job::Solving(timed), _) => return timed.advance(),
            (Job::Asked(Request::Advise { question, patience }), _) => {
                *self = Job::Advising(Box::new(Advising::new(question.clone(), *patience)));
            }
            (Job::Asked(Request::Practice(seed)), _) => {
                return Some(Reply::Practice(Practice::of(seed)));
            }
            (Job::Advising(advising), _) => return advising.advance(wins),
            (&mut Job::Asked(Request::Open(problem, options)), _) => {
                let (run, layout) = OpenRun::new(problem, options);
                *open = Some(run);
                return Some(Reply::Opened(layout));
            }
            (_, None) => return Some(Reply::NoRun),
            (Job::Asked(Request::Go(goto, held)), _) => {
                *self = Job::Seeking(Seeking::new(*goto, std::mem::take(held)));
            }
            (Job::Seeking(seeking), Some(open)) => return seeking.advance(open),
            (Job::Asked(Request::Count), Some(OpenRun { run, .. })) => {
                return (!run.count()).then(|| Reply::Finished(Report::of(run.head(), None)));
            }
            (
                &mut Job::Asked(Request::Sample {
                    step,
                    side,
                    pegs,
                    most,
                }),
                Some(OpenRun { run, .. }),
            ) => {
                return Some(Reply::Sample(run.sample(step, side, pegs, most)));
            }
            (&mut Job::Asked(Request::Events { from, count }), _) => {
                let events = Vec::new();
                *self = Job::Listing {
                    from,
                    count,
                    events,
                };
            }
            (
                Job::Listing {
                    from,
                    count,
                    events,
                },
                Some(OpenRun { run, .. }),
            ) => {
                let wanted = events.len() < *count as usize;
                let step = from.saturating_add(events.len() as u64);
                match wanted.then(|| run.event(step)).flatten() {
                    Some(event) => events.push(event),
                    None => return Some(Reply::Events(std::mem::take(events))),
                }
            }
        }
        None
    }
}

impl TimedSearch {
    fn advance(&mut self) -> Option<Reply> {
        let (began, is_set_up) = (Instant::now(), self.search.has_task_next());
        self.search.advance();
        let spent = millis_since(began);
        self.millis += spent;
        let iterations = self.search.progress().iterations.len();
        self.iteration_millis.resize(iterations, 0.0);
        if let Some(latest) = self.iteration_millis.last_mut().filter(|_| !is_set_up) {
            *latest += spent;
        }
        self.search
            .outcome()
            .map(|_| Reply::Finished(self.report()))
    }

    fn report(&self) -> Report {
        Report {
            millis: self.millis,
            iteration_millis: self.iteration_millis.clone(),
            ..Report::of(self.search.status(), self.search.task_progress())
        }
    }
}

fn millis_since(began: Instant) -> f64 {
    began.elapsed().as_secs_f64() * 1000.0
}
