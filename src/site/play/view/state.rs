//! The model as signals, and what the player can do to it.

use std::time::Duration;

use lastpeg_links::{PlayLink, ToQuery};
use lastpeg_models::play::{
    Action, Done, HintState, Hints, Now, Outlook, Session, Turn, WayBack, wording,
};
use lastpeg_models::review::state::ReviewAction;
use lastpeg_models::saved::{Handover, Records, Round};
use lastpeg_models::storage::{StorageWarning, Store};
use lastpeg_puzzle::{Game, Jump, Problem};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::site::board::{EditorPanel, show_page_top};
use crate::site::navigation::{QueryWriter, use_query_writer};
use crate::site::review::ReviewHost;
use crate::site::storage::persistence::ask_to_keep;
use crate::site::storage::resume::{self, Lifetime};
use crate::site::storage::with_store;

#[derive(Clone, Copy, PartialEq)]
pub enum PlayDialog {
    Boards,
    SetUp(EditorPanel),
    Share,
    Load,
    Games,
    Sheet,
}

/// What the address bar asks for.
#[derive(Clone, PartialEq)]
pub struct Visit {
    pub address: PlayLink,
    /// Why the link could not be read.
    pub refusal: Option<String>,
}

/// What "Show a solution" last gave.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ShownSolution {
    pub line: Vec<Jump>,
    /// How many jumps of `line` the player had already made when asking.
    pub made: usize,
    /// The query of the address that opens the round in which the solution was requested.
    pub asked_from: String,
    /// The goal of the round in `asked_from`, if it was out of reach and the line therefore ends elsewhere.
    pub missed_goal: Option<String>,
}

/// The play page's state, which every component on the page is given.
#[derive(Clone, Copy)]
pub struct Play {
    pub session: RwSignal<Session>,
    /// Notifies at each action on the position, even one that leaves it as it was.
    pub turn: Trigger,
    pub hints: RwSignal<Hints>,
    /// Notifies when `hints` may have a new question for the worker.
    pub wants_advice: Trigger,
    pub is_reviewing: RwSignal<bool>,
    pub review: ReviewHost,
    pub solution: RwSignal<Option<ShownSolution>>,
    pub way_back: RwSignal<WayBack>,
    /// A problem that a lesson has set, and what to say when it is won with no help.
    pub on_win: RwSignal<Option<(Problem, String)>>,
    pub outlook: RwSignal<Outlook>,
    query_writer: QueryWriter,
    pub game: Memo<Game>,
    /// The game on the board, which is the review's copy while one is open.
    pub shown: Memo<Game>,
    pub problem: Memo<Problem>,
    pub paused: Memo<bool>,
    /// Whether the board shows a given line with no jump of the player's.
    pub is_replay: Memo<bool>,
    /// Whether the line is being played automatically.
    pub replaying: RwSignal<bool>,
    pub records: RwSignal<Records>,
    /// The records that the last jump beat.
    pub beaten: RwSignal<Vec<&'static str>>,
    pub warnings: RwSignal<Vec<StorageWarning>>,
    /// Why the link could not be read. The address stays as it was typed until the player moves on.
    pub refusal: RwSignal<Option<String>>,
    /// The line last loaded, and how its text was read.
    pub reading: RwSignal<(Vec<Jump>, String)>,
    pub dialog: RwSignal<Option<PlayDialog>>,
    pub hole_names: RwSignal<bool>,
    pub announcement: RwSignal<String>,
}

pub fn now() -> Now {
    Now {
        steady: window().performance().map_or(0.0, |clock| clock.now()) as u64,
        date: js_sys::Date::now() as u64,
    }
}

type Change<'a> = &'a mut dyn FnMut(&mut Session, &mut Store, Now);

impl Play {
    pub fn new(address: &PlayLink) -> Play {
        let session = RwSignal::new(with_store(|store| Session::new(address, store, now())));
        let game = Memo::new(move |_| session.read().game().clone());
        let records = RwSignal::new(with_store(Store::records));
        let review = ReviewHost::default();
        let reviewed = move || Some(review.picture.read().as_ref()?.game.clone());
        let play = Play {
            session,
            turn: Trigger::new(),
            hints: RwSignal::default(),
            wants_advice: Trigger::new(),
            is_reviewing: RwSignal::new(false),
            review,
            way_back: RwSignal::default(),
            on_win: RwSignal::new(None),
            shown: Memo::new(move |_| reviewed().unwrap_or_else(|| game.get())),
            solution: RwSignal::default(),
            outlook: RwSignal::new(Outlook::Unknown),
            query_writer: use_query_writer(),
            game,
            problem: Memo::new(move |_| game.read().problem()),
            paused: Memo::new(move |_| session.read().round().paused),
            is_replay: Memo::new(move |_| session.read().round().is_replay()),
            replaying: RwSignal::new(false),
            records,
            beaten: RwSignal::default(),
            warnings: RwSignal::new(with_store(|store| store.warnings())),
            refusal: RwSignal::new(None),
            reading: RwSignal::default(),
            dialog: RwSignal::new(None),
            hole_names: RwSignal::new(with_store(Store::settings).hole_names),
            announcement: RwSignal::default(),
        };
        resume::keep_json(play.way_back, Lifetime::Tab, "play.way-back");
        resume::keep_json(play.on_win, Lifetime::Tab, "play.on-win");
        play.way_back.write().visit(&session.read_untracked());
        play.take_handover(address);
        play
    }

    fn take_handover(self, address: &PlayLink) {
        let Some(handover) = Lifetime::Tab.load::<Handover>(Handover::NAME) else {
            return;
        };
        Lifetime::Tab.forget(Handover::NAME);
        // A handover applies only to its own link's address. It may be left over from a link that
        // was opened in another tab.
        let problem = handover.game.problem();
        if [PlayLink::Board(None), PlayLink::Problem(problem)].contains(address) {
            self.apply(&mut |session, store, now| session.take_over(&handover, store, now));
            self.records.set(with_store(Store::records));
            self.on_win
                .set(handover.on_win.map(|words| (problem, words)));
        }
    }

    /// The solution that was asked for, while it is on the board.
    pub fn solution_on_show(self) -> Option<ShownSolution> {
        let is_on_show =
            |solution: &ShownSolution| solution.line == self.session.read().round().given;
        self.solution.get().filter(is_on_show)
    }

    pub fn store<T>(self, use_store: impl FnOnce(&mut Store) -> T) -> T {
        let result = with_store(use_store);
        self.show_warnings();
        result
    }

    fn show_warnings(self) {
        let warnings = with_store(|store| store.warnings());
        if self
            .warnings
            .try_get_untracked()
            .is_some_and(|shown| shown != warnings)
        {
            self.warnings.set(warnings);
        }
    }

    pub fn ask_hint(self) {
        self.change(&mut |session, store, now| _ = session.follow(store, now));
        if self.hints.read_untracked().hint != HintState::Pending {
            self.replaying.set(false);
            self.hints.write().hint = HintState::Pending;
            self.wants_advice.notify();
        }
    }

    pub fn jump(self, jump: Jump) {
        if self.review.act(ReviewAction::Try(jump)) {
            return self.turn.notify();
        }
        self.help_if(Hints::before_jump);
        self.act(Action::Jump(jump));
    }

    fn end_turn(self, turn: Turn) {
        self.beaten.set(Vec::new());
        self.replaying.set(false);
        if turn != Turn::WithinRound {
            self.is_reviewing.set(false);
        }
        self.turn.notify();
        self.hints.write().after_turn(turn);
        self.wants_advice.notify();
    }

    fn announce(self, done: &str) {
        let status = wording::status(self.session.read_untracked().game());
        self.announcement.set(format!("{done} {status}"));
    }

    /// Applies a change to the session, and returns the round and the address from before it.
    fn apply(self, change: Change) -> (Round, PlayLink) {
        let mut session = self.session.get_untracked();
        let before = (session.round().clone(), session.address());
        self.store(|store| change(&mut session, store, now()));
        let mut way_back = self.way_back.get_untracked();
        way_back.visit(&session);
        if way_back != *self.way_back.read_untracked() {
            self.way_back.set(way_back);
        }
        self.session.set(session);
        before
    }

    fn write_address(self, replace: bool) {
        self.refusal.set(None);
        self.query_writer
            .write(self.session.read_untracked().address().query(), replace);
    }

    /// Updates the URL once the position has stopped changing. Safari refuses URL changes that come
    /// as fast as a held key repeats.
    fn write_place_at_rest(self, address: PlayLink) {
        let write = move || {
            if self.session.try_with_untracked(Session::address) == Some(address)
                && self.refusal.read_untracked().is_none()
            {
                self.write_address(true);
            }
        };
        set_timeout(write, Duration::from_millis(300));
    }

    /// Applies a change that does not itself alter the position. Reading the store may still bring
    /// in another tab's jumps, which ends the turn.
    pub fn change(self, change: Change) {
        let (before, address) = self.apply(change);
        let session = self.session.get_untracked();
        if let Some(turn) = Turn::between(&before, session.round()) {
            self.end_turn(turn);
        }
        if session.address() != address {
            self.write_address(true);
        }
    }

    /// Applies a change that makes another round current, and adds a history entry if the address changes.
    pub fn go(self, change: Change) {
        let (_, address) = self.apply(change);
        self.write_address(self.session.read_untracked().address() == address);
        self.arrive();
        show_page_top();
    }

    /// Handles a click on a link to a problem that the site offers. Unlike a shared link, it makes
    /// the problem the player's own game.
    pub fn choose(self, problem: Problem, click: &MouseEvent) {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            self.go(&mut |session, store, now| session.choose(problem, store, now));
        }
    }

    fn arrive(self) {
        self.dialog.set(None);
        self.end_turn(Turn::OtherRound);
        self.announce(&format!("{}.", self.problem.get_untracked()));
    }

    /// Opens what the URL asks for, and then rewrites the URL to the session's own address if that differs.
    pub fn open(self, Visit { address, refusal }: Visit) {
        if address != self.session.read_untracked().address() {
            let (before, _) =
                self.apply(&mut |session, store, now| session.open(&address, store, now));
            // A page that has just loaded has nothing to announce.
            if before != *self.session.read_untracked().round() {
                self.arrive();
            }
            if refusal.is_none() && address != self.session.read_untracked().address() {
                self.write_address(true);
            }
        }
        self.refusal.set(refusal);
    }

    /// Performs a player's action. While a review is open, Undo, Redo and GoTo go to the review,
    /// and leave the round as it is.
    pub fn act(self, action: Action) {
        let in_review = match action {
            Action::Undo => Some(ReviewAction::Undo),
            Action::Redo => Some(ReviewAction::Redo),
            Action::GoTo(made) => Some(ReviewAction::GoTo(made)),
            Action::Jump(_) | Action::Restart | Action::BackToGiven => None,
        };
        if self.is_reviewing.get_untracked()
            && in_review.is_some_and(|action| self.review.act(action))
        {
            return self.turn.notify();
        }
        let mut done = None;
        let (_, address) =
            self.apply(&mut |session, store, now| done = session.act(action, store, now));
        let shown = self.session.read_untracked().address();
        if shown.clone().without_place() != address.clone().without_place()
            || self.refusal.read_untracked().is_some()
        {
            self.write_address(true);
        } else if shown != address {
            self.write_place_at_rest(shown);
        }
        self.end_turn(Turn::of(done.as_ref()));
        let Some(done) = done else { return };
        self.announce(&wording::done(&done));
        if let Done::Jumped(_, beaten) = done {
            self.beaten.set(beaten);
            let round = self.session.read_untracked().round().clone();
            if round.game.rating().is_some() {
                self.records.set(self.store(Store::records));
            }
            if self.store(|store| store.is_time_to_ask_to_keep(round.is_won())) {
                ask_to_keep();
            }
        }
    }

    pub fn toggle_pause(self) {
        self.change(&mut Session::toggle_pause);
        let paused = self.paused.get_untracked();
        self.announcement
            .set(if paused { "Paused." } else { "Resumed." }.into());
    }

    /// Starts or stops automatic playback. If the line is at its end, playback starts from the beginning.
    pub fn toggle_replay(self) {
        let was_replaying = self.replaying.get_untracked();
        if !was_replaying && !self.session.read_untracked().can_redo() {
            self.act(Action::GoTo(0));
        }
        self.replaying
            .set(!was_replaying && !self.paused.get_untracked());
    }

    /// Applies a change to the hints, and marks the round as helped if that returns true.
    pub fn help_if(self, is_help: impl FnOnce(&mut Hints) -> bool) {
        if self.hints.try_update(is_help) == Some(true) {
            self.take_help();
        }
    }

    pub fn take_help(self) {
        if !self.session.read_untracked().round().has_seen_help() {
            self.change(&mut Session::take_help);
        }
    }
}
