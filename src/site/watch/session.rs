//! Joins the [`State`] to the browser: it carries out orders, and keeps the clock for playing.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::model::{Errand, Order, State};
use crate::site::files::save;
use crate::site::lab::parts::{self, Face};
use crate::site::solver::Solver;
use crate::worker::Ticket;

#[derive(Clone, Copy)]
pub struct Session {
    state: RwSignal<State>,
    /// Dropped with the page, which ends the worker and the clock.
    wiring: StoredValue<Wiring, LocalStorage>,
}

#[derive(Default)]
struct Wiring {
    solver: Option<Solver>,
    tickets: Vec<(Errand, Ticket)>,
    /// With its period in milliseconds.
    clock: Option<(u32, Interval)>,
}

impl Session {
    pub fn new(state: State) -> Session {
        Session {
            state: RwSignal::new(state),
            wiring: StoredValue::new_local(Wiring::default()),
        }
    }

    pub fn read<T>(self, of: impl FnOnce(&State) -> T) -> T {
        of(&self.state.read())
    }

    pub fn peek<T>(self, of: impl FnOnce(&State) -> T) -> T {
        of(&self.state.read_untracked())
    }

    pub fn act(self, change: impl FnOnce(&mut State)) {
        let Some(mut state) = self.state.try_write() else {
            return;
        };
        change(&mut state);
        self.obey(&mut state);
    }

    fn obey(self, state: &mut State) {
        let wiring = &mut *self.wiring.write_value();
        for order in state.orders.drain(..) {
            match order {
                Order::Dismiss => *wiring = Wiring::default(),
                Order::Cancel(errand) => wiring.cancel(errand),
                Order::Ask(errand, request) => {
                    wiring.cancel(errand);
                    let fail = move |failure| self.act(|state| state.fail(format!("{failure}")));
                    let solver = wiring.solver.get_or_insert_with(|| Solver::new(fail));
                    let ticket = solver.ask(request, move |reply| {
                        self.act(|state| state.hear(errand, reply))
                    });
                    wiring.tickets.push((errand, ticket));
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

    pub fn text(self, of: fn(&State) -> String) -> Signal<String> {
        Signal::derive(move || self.read(of))
    }

    pub fn markup(self, class: &'static str, draw: fn(&State) -> String) -> AnyView {
        parts::markup(class, self.text(draw))
    }

    pub fn button(
        self,
        face: impl Fn(&State) -> Face + Send + Sync + 'static,
        press: impl Fn(&mut State) + 'static,
    ) -> AnyView {
        self.boxed_button(Box::new(face), Box::new(press))
    }

    fn boxed_button(self, face: Reader<Face>, press: Box<dyn Fn(&mut State)>) -> AnyView {
        parts::button(move || self.read(&face), move || self.act(&press))
    }

    pub fn keyed(
        self,
        key: fn(&State) -> String,
        contents: fn(Session) -> Vec<AnyView>,
    ) -> AnyView {
        parts::keyed(self.text(key), Box::new(move || contents(self)))
    }

    pub fn when(self, shown: fn(&State) -> bool, contents: fn(Session) -> Vec<AnyView>) -> AnyView {
        parts::when(move || self.read(shown), move || contents(self))
    }
}

type Reader<T> = Box<dyn Fn(&State) -> T + Send + Sync>;

impl Wiring {
    fn cancel(&mut self, errand: Errand) {
        let place = self.tickets.iter().position(|each| each.0 == errand);
        if let (Some(place), Some(solver)) = (place, &self.solver) {
            solver.cancel(self.tickets.swap_remove(place).1);
        }
    }
}
