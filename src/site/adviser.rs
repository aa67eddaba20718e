//! Sends hint questions to a dedicated worker, one at a time.

use std::rc::Rc;

use lastpeg_advice::{Advice, Question};
use lastpeg_puzzle::{BoardId, ProblemText};
use lastpeg_worker::{Reply, Request, Ticket};
use leptos::prelude::*;

use super::solver::{Solver, SolverFailure};

/// The position for the warm-up search. Proving it lost runs every part of the hint search for some
/// milliseconds.
const REHEARSAL: &str = "c1,c2,d2,a3,b3,d3,e3,g3,a4,d4,e4,f4,g4,b5,c5,e5,g5,c6,e6,e7";

/// The advice so far and whether it is final, or the reason why the worker failed.
pub type Answer = Result<(Advice, bool), SolverFailure>;
type Listener = Rc<dyn Fn(Answer)>;

/// A handle for asking hint questions. Its worker ends when the component that made it is removed.
#[derive(Clone, Copy)]
pub struct Adviser {
    solver: StoredValue<Option<Solver>, LocalStorage>,
    open: StoredValue<Option<(Ticket, Listener)>, LocalStorage>,
}

impl Adviser {
    /// Creates an adviser that starts no worker until the first question.
    pub fn idle() -> Adviser {
        Adviser {
            solver: StoredValue::new_local(None),
            open: StoredValue::new_local(None),
        }
    }

    /// Starts the worker now, and warms it up with one search. A browser compiles wasm only as it
    /// runs, which would make the first real answer several times slower.
    pub fn start() -> Adviser {
        let adviser = Adviser::idle();
        let rehearsal = ProblemText {
            pegs: Some(REHEARSAL),
            ..ProblemText::default()
        };
        if let Ok(problem) = rehearsal.parse(BoardId::English) {
            adviser.ask(Question::Hint(problem), |_| ());
        }
        adviser
    }

    /// Returns the worker, starting one if there is none. A worker that failed is replaced at the
    /// next question.
    fn solver(self) -> Solver {
        let on_failure = move |failure| {
            self.solver.set_value(None);
            if let Some((_, listener)) = self.open.try_update_value(Option::take).flatten() {
                listener(Err(failure));
            }
        };
        self.solver
            .write_value()
            .get_or_insert_with(|| Solver::new(on_failure))
            .clone()
    }

    /// Asks a question and cancels the previous one, whose callback is not called again.
    pub fn ask(self, question: Question, on_answer: impl Fn(Answer) + 'static) {
        self.ask_patiently(question, 1, on_answer);
    }

    /// Like [`Self::ask`], but the search gets `patience` times its usual time.
    pub fn ask_patiently(
        self,
        question: Question,
        patience: u32,
        on_answer: impl Fn(Answer) + 'static,
    ) {
        self.cancel();
        let listener: Listener = Rc::new(on_answer);
        let on_reply = listener.clone();
        let ticket = self
            .solver()
            .ask(Request::Advise { question, patience }, move |reply| {
                if let Reply::Advice { advice, is_final } = reply {
                    if is_final {
                        self.open.set_value(None);
                    }
                    on_reply(Ok((advice, is_final)));
                }
            });
        self.open.set_value(Some((ticket, listener)));
    }

    pub fn cancel(self) {
        if let Some((ticket, _)) = self.open.try_update_value(Option::take).flatten() {
            self.solver().cancel(ticket);
        }
    }
}
