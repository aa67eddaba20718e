//! Runs searches for figures. The searches on a page share one worker, which exists only while one runs.

use lastpeg_models::memory_budget::options_of;
use lastpeg_puzzle::Problem;
use lastpeg_search::{Outcome, Progress, Variant};
use lastpeg_worker::{Reply, Report, Request, Ticket};
use leptos::prelude::*;

use crate::site::solver::{Solver, SolverFailure};

#[derive(Clone, Copy)]
pub struct SharedWorker {
    solver: StoredValue<Option<Solver>, LocalStorage>,
    users: StoredValue<Vec<Solving>>,
}

impl SharedWorker {
    pub fn provide() {
        provide_context(SharedWorker {
            solver: StoredValue::new_local(None),
            users: StoredValue::default(),
        });
    }

    fn solver(self) -> Solver {
        let on_failure = move |failure| {
            self.solver.set_value(None);
            for user in self.users.get_value() {
                if user.ticket.get_untracked().is_some() {
                    user.stop();
                    user.failure.set(Some(failure));
                }
            }
        };
        let mut solver = self.solver.write_value();
        solver
            .get_or_insert_with(|| Solver::new(on_failure))
            .clone()
    }

    fn end_if_idle(self) {
        let is_idle = |user: &Solving| user.ticket.get_untracked().is_none();
        if self.users.read_value().iter().all(is_idle) {
            self.solver.set_value(None);
        }
    }
}

/// One figure's search, as signals.
#[derive(Clone, Copy)]
pub struct Solving {
    worker: SharedWorker,
    ticket: RwSignal<Option<Ticket>>,
    /// The search's latest report. `start` and `stop` clear it.
    pub report: RwSignal<Option<Report>>,
    pub failure: RwSignal<Option<SolverFailure>>,
}

impl Solving {
    pub fn new() -> Self {
        let solving = Self {
            worker: expect_context(),
            ticket: RwSignal::new(None),
            report: RwSignal::new(None),
            failure: RwSignal::new(None),
        };
        solving.worker.users.write_value().push(solving);
        solving
    }

    pub fn start(self, problem: Problem, variant: Variant) {
        self.stop();
        let request = Request::Solve(problem, options_of(variant));
        let ticket = self.worker.solver().ask(request, move |reply| {
            if reply.is_last() {
                self.ticket.set(None);
                self.worker.end_if_idle();
            }
            if let Reply::Working(report) | Reply::Finished(report) = reply {
                self.report.set(Some(report));
            }
        });
        self.ticket.set(Some(ticket));
    }

    /// Stops the search, but keeps a report of what it had found and proved.
    pub fn interrupt(self) {
        let report = self.report.get_untracked();
        self.stop();
        self.report.set(report.map(Report::stopped));
    }

    pub fn stop(self) {
        let solver = self.worker.solver.get_value();
        if let Some((solver, ticket)) = solver.zip(self.ticket.get_untracked()) {
            solver.cancel(ticket);
        }
        self.ticket.set(None);
        self.report.set(None);
        self.failure.set(None);
        self.worker.end_if_idle();
    }

    pub fn is_running(self) -> bool {
        self.ticket.get().is_some()
    }

    /// Whether this search is queued behind another. The worker runs one at a time, in the order requested.
    pub fn is_waiting(self) -> bool {
        let number = |user: &Solving| user.ticket.get().map(|ticket| ticket.0);
        let first = self
            .worker
            .users
            .read_value()
            .iter()
            .filter_map(number)
            .min();
        self.is_running() && number(&self) != first
    }

    pub fn progress(self) -> Option<Progress> {
        Some(self.report.read().as_ref()?.progress.clone())
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.report.read().as_ref()?.outcome.clone()
    }
}
