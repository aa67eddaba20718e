//! The model as signals, and what the player can do to it.

use std::time::Duration;

use leptos::prelude::*;

use super::dialogs::Task;
use super::outlook::Outlook;
use super::request::Request;
use super::safekeeping;
use crate::puzzle::{Game, Jump, Problem};
use crate::site::board::Overlay;
use crate::site::navigation::{Requery, use_requery};
use crate::site::play::model::{Action, Address, Done, Now, Records, Round, Table, wording};
use crate::site::storage::{Store, Trouble, with_store};

/// Why the position on the board has changed, or been drawn afresh.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    WithinRound,
    Restart,
    OtherRound,
}

/// What the hint and the coach add, once their code has come.
#[derive(Clone, Copy)]
pub struct Counsellor {
    pub ask_hint: Callback<()>,
    pub before_jump: Callback<()>,
    pub after_turn: Callback<Turn>,
    pub draw: Callback<Overlay, Overlay>,
}

#[derive(Clone, Copy)]
pub struct Play {
    pub table: RwSignal<Table>,
    /// Notifies at each action on the position, even one that leaves it as it was.
    pub turn: Trigger,
    pub counsellor: RwSignal<Option<Counsellor>>,
    /// A hint was asked for before there was a counsellor.
    pub awaits_hint: StoredValue<bool>,
    pub outlook: RwSignal<Outlook>,
    requery: Requery,
    pub game: Memo<Game>,
    pub problem: Memo<Problem>,
    pub paused: Memo<bool>,
    /// A given line is on the board, with no jump of the player's.
    pub is_replay: Memo<bool>,
    /// Whether the line is playing itself.
    pub replaying: RwSignal<bool>,
    pub records: RwSignal<Records>,
    /// The records that the last jump beat.
    pub beaten: RwSignal<Vec<&'static str>>,
    pub troubles: RwSignal<Vec<Trouble>>,
    /// Why the link could not be read. The address stays as it was typed until the player moves on.
    pub refusal: RwSignal<Option<String>>,
    /// The line last loaded, and how its text was read.
    pub reading: RwSignal<(Vec<Jump>, String)>,
    pub dialog: RwSignal<Option<Task>>,
    pub hole_names: RwSignal<bool>,
    pub announcement: RwSignal<String>,
}

pub fn now() -> Now {
    Now {
        steady: window().performance().map_or(0.0, |clock| clock.now()) as u64,
        date: js_sys::Date::now() as u64,
    }
}

type Change<'a> = &'a mut dyn FnMut(&mut Table, &mut Store, Now);

impl Play {
    pub fn new(address: &Address) -> Play {
        let table = RwSignal::new(with_store(|store| Table::new(address, store, now())));
        let game = Memo::new(move |_| table.read().game().clone());
        let records = RwSignal::new(with_store(Store::records));
        Play {
            table,
            turn: Trigger::new(),
            counsellor: RwSignal::new(None),
            awaits_hint: StoredValue::new(false),
            outlook: RwSignal::new(Outlook::Unknown),
            requery: use_requery(),
            game,
            problem: Memo::new(move |_| game.read().problem()),
            paused: Memo::new(move |_| table.read().round().paused),
            is_replay: Memo::new(move |_| table.read().round().is_replay()),
            replaying: RwSignal::new(false),
            records,
            beaten: RwSignal::default(),
            troubles: RwSignal::new(with_store(|store| store.troubles())),
            refusal: RwSignal::new(None),
            reading: RwSignal::default(),
            dialog: RwSignal::new(None),
            hole_names: RwSignal::new(with_store(Store::settings).hole_names),
            announcement: RwSignal::default(),
        }
    }

    pub fn store<T>(self, use_store: impl FnOnce(&mut Store) -> T) -> T {
        let result = with_store(use_store);
        self.show_troubles();
        result
    }

    fn show_troubles(self) {
        let troubles = with_store(|store| store.troubles());
        if self
            .troubles
            .try_get_untracked()
            .is_some_and(|shown| shown != troubles)
        {
            self.troubles.set(troubles);
        }
    }

    pub fn ask_hint(self) {
        self.change(&mut |table, store, now| _ = table.follow(store, now));
        match self.counsellor.get_untracked() {
            Some(counsellor) => counsellor.ask_hint.run(()),
            None => self.awaits_hint.set_value(true),
        }
    }

    pub fn jump(self, jump: Jump) {
        if let Some(counsellor) = self.counsellor.get_untracked() {
            counsellor.before_jump.run(());
        }
        self.act(Action::Jump(jump));
    }

    fn end_turn(self, turn: Turn) {
        self.beaten.set(Vec::new());
        self.replaying.set(false);
        self.turn.notify();
        self.awaits_hint.set_value(false);
        if let Some(counsellor) = self.counsellor.get_untracked() {
            counsellor.after_turn.run(turn);
        }
    }

    fn announce(self, done: &str) {
        let standing = wording::standing(self.table.read_untracked().game());
        self.announcement.set(format!("{done} {standing}"));
    }

    /// Returns the round and the address from before.
    fn apply(self, change: Change) -> (Round, Address) {
        let mut table = self.table.get_untracked();
        let before = (table.round().clone(), table.address());
        self.store(|store| change(&mut table, store, now()));
        self.table.set(table);
        before
    }

    fn write_address(self, replace: bool) {
        self.refusal.set(None);
        self.requery
            .write(&self.table.read_untracked().address().query(), replace);
    }

    /// Not at each step, as Safari refuses an address that changes as fast as a held key.
    fn write_place_at_rest(self, address: Address) {
        let write = move || {
            if self.table.try_with_untracked(Table::address) == Some(address)
                && self.refusal.read_untracked().is_none()
            {
                self.write_address(true);
            }
        };
        set_timeout(write, Duration::from_millis(300));
    }

    /// For a change that leaves the position alone, though another tab may not have.
    pub fn change(self, change: Change) {
        let (before, address) = self.apply(change);
        let table = self.table.get_untracked();
        let round = table.round();
        if round.game != before.game || round.paused != before.paused {
            self.end_turn(if round.id == before.id {
                Turn::WithinRound
            } else {
                Turn::OtherRound
            });
        }
        if table.address() != address {
            self.write_address(true);
        }
    }

    /// Puts another round on the table, as a new place in the browser's history.
    pub fn go(self, change: Change) {
        let (_, address) = self.apply(change);
        self.write_address(self.table.read_untracked().address() == address);
        self.arrive();
    }

    fn arrive(self) {
        self.dialog.set(None);
        self.end_turn(Turn::OtherRound);
        self.announce(&format!("{}.", self.problem.get_untracked()));
    }

    /// Follows the address bar, and then has it name the problem.
    pub fn open(self, Request { address, refusal }: Request) {
        if address != self.table.read_untracked().address() {
            let (before, _) = self.apply(&mut |table, store, now| table.open(&address, store, now));
            // A page that has just loaded has nothing to announce.
            if before != *self.table.read_untracked().round() {
                self.arrive();
            }
            if refusal.is_none() && address != self.table.read_untracked().address() {
                self.write_address(true);
            }
        }
        self.refusal.set(refusal);
    }

    pub fn act(self, action: Action) {
        let mut done = None;
        let (_, address) =
            self.apply(&mut |table, store, now| done = table.act(action, store, now));
        let shown = self.table.read_untracked().address();
        if shown.clone().without_place() != address.clone().without_place()
            || self.refusal.read_untracked().is_some()
        {
            self.write_address(true);
        } else if shown != address {
            self.write_place_at_rest(shown);
        }
        self.end_turn(match done {
            Some(Done::Restarted) => Turn::Restart,
            Some(Done::UndidRestart | Done::CaughtUp) => Turn::OtherRound,
            _ => Turn::WithinRound,
        });
        let Some(done) = done else { return };
        self.announce(&wording::done(&done));
        if let Done::Jumped(_, beaten) = done {
            self.beaten.set(beaten);
            let round = self.table.read_untracked().round().clone();
            if round.game.rating().is_some() {
                self.records.set(self.store(Store::records));
            }
            safekeeping::ask_when_due(self, round.is_won());
        }
    }

    pub fn toggle_pause(self) {
        self.change(&mut Table::toggle_pause);
        let paused = self.paused.get_untracked();
        self.announcement
            .set(if paused { "Paused." } else { "Resumed." }.into());
    }

    /// Starts the line playing itself, from the start if it is at its end, or stops it.
    pub fn toggle_replay(self) {
        let was_replaying = self.replaying.get_untracked();
        if !was_replaying && !self.table.read_untracked().can_redo() {
            self.act(Action::GoTo(0));
        }
        self.replaying
            .set(!was_replaying && !self.paused.get_untracked());
    }

    pub fn take_help(self) {
        if !self.table.read_untracked().round().helped {
            self.change(&mut Table::take_help);
        }
    }
}
