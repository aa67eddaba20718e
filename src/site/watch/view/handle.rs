//! Joins the [`State`] to the browser: it carries out orders, and keeps the clock for playing.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::site::files::save;
use crate::site::solver::Solver;
use crate::site::ui::{action, memo};
use crate::site::watch::model::{Order, Purpose, State};
use crate::worker::Ticket;

#[derive(Clone, Copy, PartialEq)]
pub enum WatchDialog {
    SetUp,
    Switches,
    Share,
    Help,
}

#[derive(Clone, Copy)]
pub struct Watch {
    state: RwSignal<State>,
    /// Rises with each change, except those that only wait for the next step.
    revision: Memo<(u64, u64)>,
    pub dialog: RwSignal<Option<WatchDialog>>,
    /// Dropped with the page, which ends the worker and the clock.
    wiring: StoredValue<Wiring, LocalStorage>,
}

#[derive(Default)]
struct Wiring {
    solver: Option<Solver>,
    tickets: Vec<(Purpose, Ticket)>,
    /// With its period in milliseconds.
    clock: Option<(u32, Interval)>,
}

impl Watch {
    pub fn new(state: State) -> Watch {
        let state = RwSignal::new(state);
        let revision = Memo::new(move |last: Option<&(u64, u64)>| {
            let state = state.read();
            let is_waiting = state.is_seeking() && !state.is_slow && state.frame.is_some();
            (
                last.map_or(0, |last| last.0) + u64::from(!is_waiting),
                state.step(),
            )
        });
        Watch {
            state,
            revision,
            dialog: RwSignal::new(None),
            wiring: StoredValue::new_local(Wiring::default()),
        }
    }

    pub fn read<T>(self, of: impl FnOnce(&State) -> T) -> T {
        of(&self.state.read())
    }

    /// As `read`, for what is dear to draw: a press does not redraw it just before the new step does.
    pub fn depict<T>(self, of: impl FnOnce(&State) -> T) -> T {
        self.revision.track();
        self.peek(of)
    }

    pub fn peek<T>(self, of: impl FnOnce(&State) -> T) -> T {
        of(&self.state.read_untracked())
    }

    pub fn act(self, change: impl FnOnce(&mut State)) {
        let mut change = Some(change);
        self.apply(&mut |state| change.take().into_iter().for_each(|change| change(state)));
    }

    fn apply(self, change: &mut dyn FnMut(&mut State)) {
        if let Some(mut state) = self.state.try_write() {
            change(&mut state);
            self.obey(&mut state);
        }
    }

    fn obey(self, state: &mut State) {
        let wiring = &mut *self.wiring.write_value();
        for order in state.orders.drain(..) {
            match order {
                Order::Dismiss => *wiring = Wiring::default(),
                Order::Cancel(purpose) => wiring.cancel(purpose),
                Order::Ask(purpose, request) => {
                    wiring.cancel(purpose);
                    let fail = move |failure| self.act(|state| state.fail(format!("{failure}")));
                    let solver = wiring.solver.get_or_insert_with(|| Solver::new(fail));
                    let ticket = solver.ask(request, move |reply| {
                        self.act(|state| state.hear(purpose, reply))
                    });
                    wiring.tickets.push((purpose, ticket));
                }
                Order::Save(lines) => save("trace.jsonl", "application/jsonl", &lines),
            }
        }
        let period = state.is_playing.then(|| state.speed.tick_millis());
        if period != wiring.clock.as_ref().map(|clock| clock.0) {
            let start = |millis| (millis, Interval::new(millis, move || self.act(State::tick)));
            wiring.clock = period.map(start);
        }
    }

    /// Something that follows the state, and tells of a change only when it differs.
    pub fn signal<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&State) -> T + Send + Sync + 'static,
    ) -> Signal<T> {
        memo(move || self.read(&of))
    }

    /// What a button does to the state.
    pub fn press(self, change: impl Fn(&mut State) + Send + Sync + 'static) -> Callback<()> {
        action(move || self.act(&change))
    }
}

impl Wiring {
    fn cancel(&mut self, purpose: Purpose) {
        let place = self.tickets.iter().position(|each| each.0 == purpose);
        if let (Some(place), Some(solver)) = (place, &self.solver) {
            solver.cancel(self.tickets.swap_remove(place).1);
        }
    }
}
