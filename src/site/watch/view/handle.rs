//! Connects the [`State`] to the browser: it executes the state's commands, and runs the clock for Play.

use lastpeg_models::watch::mapping;
use lastpeg_models::watch::{Command, Purpose, State};
use lastpeg_worker::{Reply, Ticket};
use leptos::prelude::*;

use crate::site::clock::Clock;
use crate::site::files::save;
use crate::site::map::SceneSource;
use crate::site::solver::Solver;
use crate::site::ui::{action, memo};

/// While steps go by too fast to follow, the board and the panels are drawn only this often.
const SLOW_REDRAW_SECONDS: f64 = 0.4;

#[derive(Clone, Copy, PartialEq)]
pub enum WatchDialog {
    SetUp,
    Switches,
    Share,
    Help,
}

/// The copyable handle through which components read and change the page's [`State`].
#[derive(Clone, Copy)]
pub struct Watch {
    state: RwSignal<State>,
    /// Changes whenever the expensive parts of the page should be redrawn. See [`Watch::read_throttled`].
    revision: Memo<(u64, u64)>,
    pub dialog: RwSignal<Option<WatchDialog>>,
    /// The worker and the clock, which both stop when the page drops this value.
    connections: StoredValue<Connections, LocalStorage>,
}

#[derive(Default)]
struct Connections {
    solver: Option<Solver>,
    tickets: Vec<(Purpose, Ticket)>,
    clock: Option<Clock>,
}

impl Watch {
    pub fn new(state: State) -> Watch {
        let state = RwSignal::new(state);
        let revision = Memo::new(move |last: Option<&(u64, u64)>| {
            let state = state.read();
            if state.is_too_fast_to_follow() {
                return (0, (state.playback.elapsed / SLOW_REDRAW_SECONDS) as u64);
            }
            // The revision stays the same while a quick seek awaits its frame, as there is nothing new to
            // draw yet.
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
            connections: StoredValue::new_local(Connections::default()),
        }
    }

    pub fn read<T>(self, of: impl FnOnce(&State) -> T) -> T {
        of(&self.state.read())
    }

    /// Reads the state for something that is expensive to draw. Unlike `read`, it subscribes only to
    /// `revision`, so a step causes one redraw rather than two, and fast play causes only a few a second.
    pub fn read_throttled<T>(self, of: impl FnOnce(&State) -> T) -> T {
        self.revision.with(|_| ());
        self.peek(of)
    }

    pub fn scene_source(self) -> SceneSource {
        let key = self.signal(|state| {
            let scene = mapping::scene(state)?;
            Some((state.search_settings, scene.frame.step, scene.settings))
        });
        SceneSource::new(move |lend| {
            key.with(|_| ());
            self.peek(|state| mapping::scene(state).map(lend));
        })
    }

    /// Returns a callback that opens a dialog. It pauses Play, so that the dialog is about the step on
    /// show.
    pub fn opener(self, dialog: WatchDialog) -> Callback<()> {
        action(move || {
            self.act(State::pause);
            self.dialog.set(Some(dialog));
        })
    }

    pub fn peek<T>(self, of: impl FnOnce(&State) -> T) -> T {
        of(&self.state.read_untracked())
    }

    pub fn act(self, change: impl FnOnce(&mut State)) {
        let mut change = Some(change);
        self.apply(&mut |state| change.take().into_iter().for_each(|change| change(state)));
    }

    /// Changes the state as `act` does, but notifies no subscriber. It is for changes that become visible
    /// only when the next frame arrives.
    fn update_untracked(self, change: impl FnOnce(&mut State)) {
        if let Some(mut state) = self.state.try_write_untracked() {
            change(&mut state);
            self.execute(&mut state);
        }
    }

    fn apply(self, change: &mut dyn FnMut(&mut State)) {
        if let Some(mut state) = self.state.try_write() {
            change(&mut state);
            self.execute(&mut state);
        }
    }

    fn execute(self, state: &mut State) {
        let connections = &mut *self.connections.write_value();
        for command in state.commands.drain(..) {
            match command {
                Command::TerminateWorker => *connections = Connections::default(),
                Command::Cancel(purpose) => connections.cancel(purpose),
                Command::Ask(purpose, request) => {
                    connections.cancel(purpose);
                    let fail = move |failure| self.act(|state| state.fail(format!("{failure}")));
                    let solver = connections.solver.get_or_insert_with(|| Solver::new(fail));
                    let ticket = solver.ask(request, move |reply| {
                        let is_unseen = matches!(reply, Reply::MapPart(..));
                        let on_reply = |state: &mut State| state.on_reply(purpose, reply);
                        if is_unseen {
                            self.update_untracked(on_reply)
                        } else {
                            self.act(on_reply)
                        }
                    });
                    connections.tickets.push((purpose, ticket));
                }
                Command::Save(lines) => save("trace.jsonl", "application/jsonl", &lines),
            }
        }
        if state.is_playing != connections.clock.is_some() {
            connections.clock = state.is_playing.then(|| {
                Clock::start(move |seconds| self.update_untracked(|state| state.tick(seconds)))
            });
        }
    }

    /// Returns a signal derived from the state, which notifies only when its value changes.
    pub fn signal<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&State) -> T + Send + Sync + 'static,
    ) -> Signal<T> {
        memo(move || self.read(&of))
    }

    /// Returns a button callback that applies `change` to the state.
    pub fn press(self, change: impl Fn(&mut State) + Send + Sync + 'static) -> Callback<()> {
        action(move || self.act(&change))
    }
}

impl Connections {
    fn cancel(&mut self, purpose: Purpose) {
        let place = self.tickets.iter().position(|each| each.0 == purpose);
        if let (Some(place), Some(solver)) = (place, &self.solver) {
            solver.cancel(self.tickets.swap_remove(place).1);
        }
    }
}
