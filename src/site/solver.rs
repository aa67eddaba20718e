//! The page's handle on a worker.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_timers::callback::Interval;
use lastpeg_worker::{Reply, Request, Ticket, ToPage, ToWorker, wire};
use thiserror::Error;
use wasm_bindgen::prelude::*;
use web_sys::{Event, Worker, WorkerOptions, WorkerType};

use super::urls::worker_url;

/// The reason why a worker stopped working. After a failure the solver answers nothing more. To
/// retry, make a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SolverFailure {
    #[error("The solver did not load. Check your connection and try again.")]
    DidNotLoad,
    #[error("The solver stopped unexpectedly. The device may have run out of memory.")]
    Died,
    #[error("The solver stopped answering. Try again.")]
    Hung,
}

/// The seconds that a worker may take to load. Timeouts are counted in timer ticks, so that time
/// while the device sleeps does not count.
const LOADING_PATIENCE: u32 = 15;
/// The seconds that a search may go without a reply. Its longest silence comes while it merges a
/// large layer.
const SEARCH_PATIENCE: u32 = 90;
const HINT_PATIENCE: u32 = 8;

/// One worker. Dropping the last clone ends it at once, which is also the only way to give its
/// memory back.
#[derive(Clone)]
pub struct Solver(Rc<Connection>);

type OnReply = Rc<dyn Fn(Reply)>;
type OnFailure = Box<dyn FnOnce(SolverFailure)>;

struct Connection {
    worker: Option<Worker>,
    /// The messages queued until the worker is ready. It is `None` from then on.
    held: RefCell<Option<Vec<JsValue>>>,
    waiting: RefCell<Vec<(Ticket, OnReply)>>,
    tickets: Cell<u32>,
    on_failure: Cell<Option<OnFailure>>,
    listeners: [Closure<dyn Fn(Event)>; 2],
    silence: Cell<u32>,
    patience: Cell<u32>,
    _watchdog: Interval,
}

impl Solver {
    /// Starts a worker. Callbacks are never called from within `new` or `ask`, nor after the solver
    /// is dropped.
    pub fn new(on_failure: impl FnOnce(SolverFailure) + 'static) -> Solver {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let connection = Rc::new_cyclic(|connection: &Weak<Connection>| Connection {
            worker: Worker::new_with_options(&worker_url(), &options).ok(),
            held: RefCell::new(Some(Vec::new())),
            waiting: RefCell::default(),
            tickets: Cell::new(0),
            on_failure: Cell::new(Some(Box::new(on_failure))),
            listeners: [Connection::on_reply, Connection::fail].map(|handle| {
                let connection = connection.clone();
                Closure::new(move |event| {
                    drop(
                        connection
                            .upgrade()
                            .inspect(|connection| handle(connection, &event)),
                    )
                })
            }),
            silence: Cell::new(0),
            patience: Cell::new(SEARCH_PATIENCE),
            _watchdog: Interval::new(1000, {
                let connection = connection.clone();
                move || {
                    drop(
                        connection
                            .upgrade()
                            .inspect(|connection| connection.wait_a_second()),
                    )
                }
            }),
        });
        let [on_reply, fail] = connection
            .listeners
            .each_ref()
            .map(|l| l.as_ref().unchecked_ref());
        if let Some(worker) = &connection.worker {
            worker.set_onmessage(Some(on_reply));
            worker.set_onerror(Some(fail));
        } else {
            let connection = Rc::downgrade(&connection);
            wasm_bindgen_futures::spawn_local(async move {
                connection
                    .upgrade()
                    .inspect(|connection| connection.report(SolverFailure::DidNotLoad));
            });
        }
        Solver(connection)
    }

    /// Sends a request. `on_reply` receives each reply, up to the one for which [`Reply::is_last`] holds.
    pub fn ask(&self, request: Request, on_reply: impl Fn(Reply) + 'static) -> Ticket {
        let ticket = Ticket(self.0.tickets.replace(self.0.tickets.get() + 1));
        self.0
            .waiting
            .borrow_mut()
            .push((ticket, Rc::new(on_reply)));
        let is_hint = matches!(request, Request::Advise { .. });
        self.0.patience.set(if is_hint {
            HINT_PATIENCE
        } else {
            SEARCH_PATIENCE
        });
        self.0.send(&ToWorker::Ask(ticket, request));
        ticket
    }

    /// Cancels a request. Its callback is not called again, and the worker drops it after its
    /// current time slice.
    pub fn cancel(&self, ticket: Ticket) {
        self.0.forget(ticket);
        self.0.send(&ToWorker::Cancel(ticket));
    }
}

impl Connection {
    fn send(&self, message: &ToWorker) {
        let bytes = wire::encode(message);
        match &mut *self.held.borrow_mut() {
            Some(held) => held.push(bytes),
            None => self.post(&bytes),
        }
    }

    fn post(&self, bytes: &JsValue) {
        if let Some(worker) = &self.worker {
            worker.post_message(bytes).unwrap_throw();
        }
    }

    fn forget(&self, ticket: Ticket) {
        self.waiting.borrow_mut().retain(|(t, _)| *t != ticket);
    }

    fn wait_a_second(&self) {
        let is_loading = self.held.borrow().is_some();
        let is_waiting = is_loading || !self.waiting.borrow().is_empty();
        self.silence.set(if is_waiting {
            self.silence.get() + 1
        } else {
            0
        });
        if self.silence.get()
            > if is_loading {
                LOADING_PATIENCE
            } else {
                self.patience.get()
            }
        {
            self.report(SolverFailure::Hung);
        }
    }

    fn on_reply(&self, event: &Event) {
        self.silence.set(0);
        match wire::decode(event.unchecked_ref()) {
            Some(ToPage::Ready) => self.held.take().iter().flatten().for_each(|m| self.post(m)),
            Some(ToPage::Answer(ticket, reply)) => {
                let waiting = self
                    .waiting
                    .borrow()
                    .iter()
                    .find(|w| w.0 == ticket)
                    .cloned();
                if reply.is_last() {
                    self.forget(ticket);
                }
                if let Some((_, on_reply)) = waiting {
                    on_reply(reply);
                }
            }
            None => self.report(SolverFailure::Died),
        }
    }

    fn fail(&self, event: &Event) {
        event.prevent_default();
        self.report(SolverFailure::Died);
    }

    fn report(&self, once_loaded: SolverFailure) {
        self.hang_up();
        self.waiting.take();
        let failure = match *self.held.borrow() {
            Some(_) => SolverFailure::DidNotLoad,
            None => once_loaded,
        };
        if let Some(on_failure) = self.on_failure.take() {
            on_failure(failure);
        }
    }

    fn hang_up(&self) {
        if let Some(worker) = &self.worker {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.hang_up();
    }
}
