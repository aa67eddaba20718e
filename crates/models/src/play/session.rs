//! One tab's current round, kept in step with the store that all tabs share.
//!
//! Every change begins by reading the store again, so a tab never overwrites what it has not seen.

use lastpeg_links::PlayLink;
use lastpeg_puzzle::{BoardId, Game, Problem};

use super::Now;
use crate::saved::{Handover, Round, Rounds};
use crate::storage::Store;

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) round: Round,
    /// The board's rounds, as this tab last read or wrote them.
    pub(super) rounds: Rounds,
    /// Whether a given line was opened at its start, to be watched.
    pub(super) from_start: bool,
    /// The round as it was before Restart rewound a given line, for Undo. Such a restart makes no
    /// new round, so this is not saved.
    pub(super) rewound: Option<Round>,
    away: bool,
    running_since: Option<u64>,
}

impl Session {
    pub fn new(address: &PlayLink, store: &mut Store, now: Now) -> Session {
        let mut session = Session {
            round: Round::new(Problem::standard(BoardId::English)),
            rounds: Rounds::default(),
            from_start: false,
            rewound: None,
            away: false,
            running_since: None,
        };
        session.open(address, store, now);
        session
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn game(&self) -> &Game {
        &self.round.game
    }

    pub fn rounds(&self) -> &Rounds {
        &self.rounds
    }

    pub fn board(&self) -> BoardId {
        self.round.problem().board_id()
    }

    /// Whether a given line is shown as a replay to step through, and not as a position to play on from.
    pub fn is_watching(&self) -> bool {
        self.from_start && self.round.is_replay()
    }

    /// Returns the address that opens the current round.
    pub fn address(&self) -> PlayLink {
        let made = self.game().made().len();
        let opening = if self.from_start {
            0
        } else {
            self.round.given.len()
        };
        match self.round.given_game() {
            Some(game) => PlayLink::Game {
                game,
                at: (self.round.is_replay() && made != opening).then_some(made),
                replay: self.from_start,
                round: self.round.id.filter(|_| !self.round.is_replay()),
            },
            None if self.is_latest() => PlayLink::Problem(self.round.problem()),
            None => self.exact_address(),
        }
    }

    /// Whether no round of this problem has been played since the current one.
    fn is_latest(&self) -> bool {
        let latest = self.rounds.latest_of(self.round.problem());
        self.round.id.is_none() || latest.is_none_or(|latest| latest.id == self.round.id)
    }

    /// The address that opens this very round, even after it is won or another is played.
    pub fn exact_address(&self) -> PlayLink {
        match self.round.id {
            Some(id) if self.round.given.is_empty() => PlayLink::Round(self.round.problem(), id),
            _ => self.address(),
        }
    }

    /// The jumps to share: all of a replay, and otherwise those that led to the position.
    pub fn shared(&self) -> Game {
        let game = self.game();
        let jumps = if self.is_watching() {
            game.line()
        } else {
            game.made()
        };
        Game::after(game.problem(), jumps.to_vec()).unwrap_or_else(|| game.clone())
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed_ms(&self, steady: u64) -> u64 {
        let running = self
            .running_since
            .map_or(0, |since| steady.saturating_sub(since));
        self.round.elapsed_ms.saturating_add(running)
    }

    pub fn open(&mut self, address: &PlayLink, store: &mut Store, now: Now) {
        let board = match address {
            PlayLink::Board(board) => board.unwrap_or_else(|| store.settings().last_board),
            PlayLink::Problem(problem) | PlayLink::Round(problem, _) => problem.board_id(),
            PlayLink::Game { game, .. } => game.problem().board_id(),
        };
        self.move_to(board, store, now, |session| match address {
            PlayLink::Board(_) => {
                let own = session.rounds.latest_own().map(Round::problem);
                session.round = session.round_of(own.unwrap_or(Problem::standard(board)));
            }
            PlayLink::Problem(problem) => session.round = session.round_of(*problem),
            PlayLink::Round(problem, id) => {
                session.round = session.round_by_id(*problem, Some(*id))
            }
            PlayLink::Game {
                game,
                replay,
                at,
                round,
            } => {
                let made = at.unwrap_or(if *replay { 0 } else { usize::MAX });
                let given = Round::given(game.clone());
                let own = session
                    .rounds
                    .get(*round)
                    .filter(|own| own.has_same_setup(&given));
                session.from_start = *replay;
                match own.cloned() {
                    Some(own) => session.round = own,
                    None => session.show_given(given, made, now),
                }
            }
        });
    }

    /// Begins a round of a problem that the player has made.
    pub fn set_up(&mut self, problem: Problem, store: &mut Store, now: Now) {
        self.move_to(problem.board_id(), store, now, |session| {
            session.round = Round::new(problem);
            session.rounds.adopt(problem);
            session.rounds.store_as_latest(&mut session.round, now.date);
        });
    }

    /// Opens a problem that the site itself has offered, and makes it the player's own.
    pub fn choose(&mut self, problem: Problem, store: &mut Store, now: Now) {
        self.open(&PlayLink::Problem(problem), store, now);
        self.adopt(store, now);
    }

    /// Begins a round with the jumps that the player made on another page. If that round is already
    /// saved, it resumes it.
    pub fn take_over(&mut self, handover: &Handover, store: &mut Store, now: Now) {
        let problem = handover.game.problem();
        let handed = Round {
            game: handover.game.clone(),
            began: handover.played.map(|(first, _)| first),
            elapsed_ms: handover
                .played
                .map_or(0, |(first, last)| last.saturating_sub(first)),
            ..Round::new(problem)
        };
        self.move_to(problem.board_id(), store, now, |session| {
            let mut kept = session.rounds.all().iter();
            let begun = kept.rfind(|kept| kept.began.is_some() && kept.extends(&handed));
            session.round = begun.cloned().unwrap_or(handed);
            session.rounds.store_as_latest(&mut session.round, now.date);
        });
        if self.round.has_ended() && self.game().rating().is_some() {
            store.enter_round(&self.round);
        }
    }

    /// Resumes a round from the list of games, as it was left.
    pub fn resume(&mut self, listed: &Round, store: &mut Store, now: Now) {
        self.move_to(listed.problem().board_id(), store, now, |session| {
            let round = session.rounds.get(listed.id).unwrap_or(listed).clone();
            session.from_start = round
                .given_game()
                .is_some_and(|game| game.rating().is_some());
            if round.is_replay() {
                session.show_given(round, if session.from_start { 0 } else { usize::MAX }, now);
            } else if round.has_ended() {
                // Viewing a finished round must not change which round the board opens on.
                session.round = round;
                session.rounds.update(&mut session.round, now.date);
            } else {
                session.round = round;
                session.rounds.store_as_latest(&mut session.round, now.date);
            }
        });
    }

    /// Makes a round that came from a link the player's own game. A given line stays in the list unchanged.
    pub fn adopt(&mut self, store: &mut Store, now: Now) {
        self.move_to(self.board(), store, now, |session| {
            if session.round.is_replay() {
                session.round.id = None;
            }
            (session.round.given, session.round.from_link) = (Vec::new(), false);
            session.rounds.adopt(session.round.problem());
            session.rounds.store_as_latest(&mut session.round, now.date);
        });
    }

    /// Deletes a round of any board.
    pub fn remove(&mut self, listed: &Round, store: &mut Store, now: Now) {
        let board = listed.problem().board_id();
        let mut rounds = store.rounds(board);
        rounds.remove(listed.id);
        store.save_rounds(board, &rounds);
        self.follow(store, now);
    }

    /// Reads what other tabs have saved, and returns whether that changed the current game.
    pub fn follow(&mut self, store: &mut Store, now: Now) -> bool {
        self.round.elapsed_ms = self.elapsed_ms(now.steady);
        let (shown, problem) = (self.round.clone(), self.round.problem());
        let seen = std::mem::replace(&mut self.rounds, store.rounds(problem.board_id()));
        if shown.given.is_empty() {
            if self.rounds.latest_of(problem) != seen.latest_of(problem) {
                self.round = self.round_of(problem);
            } else if self.rounds.get(shown.id) != seen.get(shown.id) {
                self.round = self.round_by_id(problem, shown.id);
            }
        } else if !shown.is_replay() && self.rounds.get(shown.id) != seen.get(shown.id) {
            match self
                .rounds
                .get(shown.id)
                .filter(|kept| kept.has_same_setup(&shown))
            {
                Some(kept) => self.round = kept.clone(),
                None => self.return_to_given(),
            }
        }
        // Two tabs on one round time the same period, so the larger time is taken and not the sum.
        if self.round.id == shown.id && self.round.is_under_way() {
            self.round.elapsed_ms = self.round.elapsed_ms.max(shown.elapsed_ms);
        }
        self.run_clock(now);
        self.round.game != shown.game
    }

    pub fn save_clock(&mut self, store: &mut Store, now: Now) {
        self.change(store, now, |_, _| ());
    }

    pub fn set_away(&mut self, away: bool, store: &mut Store, now: Now) {
        self.change(store, now, |session, _| session.away = away);
    }

    pub fn toggle_pause(&mut self, store: &mut Store, now: Now) {
        self.change(store, now, |session, _| {
            session.round.paused = !session.round.paused && session.round.can_pause()
        });
    }

    pub fn take_help(&mut self, store: &mut Store, now: Now) {
        self.change(store, now, |session, _| session.round.take_help());
    }

    /// Reads the store, applies `change`, and saves the result. The closure's second argument is
    /// true if another tab had changed the game.
    pub(super) fn change<T>(
        &mut self,
        store: &mut Store,
        now: Now,
        change: impl FnOnce(&mut Session, bool) -> T,
    ) -> T {
        let is_stale = self.follow(store, now);
        let (before, saved) = (self.round.clone(), self.rounds.clone());
        let result = change(self, is_stale);
        let is_worth_keeping =
            self.round.id.is_some() || self.round != before && self.round != self.round.again();
        if is_worth_keeping && !self.round.is_replay() {
            self.rounds.update(&mut self.round, now.date);
        }
        if self.rounds != saved {
            store.save_rounds(self.board(), &self.rounds);
        }
        self.run_clock(now);
        result
    }

    /// Saves the current round, loads `board`'s rounds, and calls `choose` to set the new current round.
    fn move_to(
        &mut self,
        board: BoardId,
        store: &mut Store,
        now: Now,
        choose: impl FnOnce(&mut Session),
    ) {
        self.save_clock(store, now);
        self.rounds = store.rounds(board);
        (self.from_start, self.rewound) = (false, None);
        let saved = self.rounds.clone();
        choose(self);
        if self.rounds != saved {
            store.save_rounds(board, &self.rounds);
        }
        if !self.round.from_link {
            store.change_settings(|settings| settings.last_board = board);
        }
        self.run_clock(now);
    }

    /// Returns the problem's latest round, or a new one if there is none or the latest is won.
    fn round_of(&self, problem: Problem) -> Round {
        match self.rounds.latest_of(problem) {
            Some(round) if round.is_won() => round.again(),
            Some(round) => round.clone(),
            None => Round {
                from_link: true,
                ..Round::new(problem)
            }
            .again(),
        }
    }

    /// Returns the round with this id if it is still saved, and otherwise falls back to `round_of`.
    fn round_by_id(&self, problem: Problem, id: Option<u64>) -> Round {
        let kept = self
            .rounds
            .get(id)
            .filter(|kept| kept.has_same_setup(&Round::new(problem)));
        kept.cloned().unwrap_or_else(|| self.round_of(problem))
    }

    /// Saves a given line in the list, without duplicating it, and shows its position after `made` jumps.
    fn show_given(&mut self, mut given: Round, made: usize, now: Now) {
        given.id = self.kept_replay_of(&given);
        self.rounds.store_as_latest(&mut given, now.date);
        self.round = given;
        self.round.game.go_to(made);
    }

    fn kept_replay_of(&self, given: &Round) -> Option<u64> {
        let mut kept = self.rounds.all().iter();
        kept.find(|kept| kept.is_replay() && kept.has_same_setup(given))?
            .id
    }

    /// Shows the given line again, at the position where the player's own line left it.
    pub(super) fn return_to_given(&mut self) {
        if let Some(mut game) = self.round.given_game() {
            game.go_to(self.round.shared_jumps());
            self.round = Round::given(game);
            self.round.id = self.kept_replay_of(&self.round);
        }
    }

    fn run_clock(&mut self, now: Now) {
        self.running_since = (self.round.is_under_way() && !self.away).then_some(now.steady);
    }
}
