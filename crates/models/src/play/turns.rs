//! What the player can do to the position. Undo and Redo stay within a round.

use lastpeg_puzzle::Jump;

use super::{Now, Session};
use crate::saved::Round;
use crate::storage::Store;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Jump(Jump),
    Undo,
    Redo,
    /// Goes to the position after this many jumps of the line.
    GoTo(usize),
    Restart,
    /// Returns from the player's own continuation to the given line.
    BackToGiven,
}

/// What an [`Action`] did.
#[derive(Clone, Debug, PartialEq)]
pub enum Done {
    /// A jump was made. The list names the earlier records that it beat.
    Jumped(Jump, Vec<&'static str>),
    Undid(Jump),
    Redid(Jump),
    /// The board went to another position of the line. It holds the jump that leads there, if any.
    Went(Option<Jump>),
    Restarted,
    UndidRestart,
    /// Another tab had changed the position, so the action was ignored and that position is now shown.
    CaughtUp,
}

impl Session {
    pub fn can_undo(&self) -> bool {
        !self.game().made().is_empty() || self.left_by_restart().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game().made() != self.game().line()
    }

    /// Performs the action and saves the result. Returns `None` if there was nothing to do.
    pub fn act(&mut self, action: Action, store: &mut Store, now: Now) -> Option<Done> {
        let mut done = self.change(store, now, |session, is_stale| {
            if is_stale {
                return Some(Done::CaughtUp);
            }
            let line = session.game().line().to_vec();
            let done = session.perform(action, now)?;
            session.rewound.take_if(|_| done != Done::Restarted);
            let is_untouched = session.round.id.is_none()
                && session.round.is_blank()
                && session.round.restarts.is_none();
            // Stepping through a finished round does not make it the game that the board opens on.
            let is_new_jump = matches!(done, Done::Jumped(..)) && session.game().line() != line;
            let is_only_looking = session.round.has_ended() && !is_new_jump;
            if !session.round.is_replay() && !is_untouched && !is_only_looking {
                session.rounds.store_as_latest(&mut session.round, now.date);
            }
            Some(done)
        })?;
        if let Done::Jumped(_, beaten) = &mut done
            && self.game().rating().is_some()
            && !self.round.is_replay()
        {
            *beaten = store.enter_round(&self.round);
        }
        Some(done)
    }

    fn perform(&mut self, action: Action, now: Now) -> Option<Done> {
        match action {
            Action::Restart => return Some(self.restart(now)),
            _ if self.round.paused => return None,
            Action::Jump(jump) => return self.jump(jump, now),
            Action::Undo => return self.undo(),
            Action::Redo => return self.round.game.redo().map(Done::Redid),
            Action::GoTo(made) => self.round.game.go_to(made),
            Action::BackToGiven => self.return_to_given(),
        }
        Some(Done::Went(self.game().made().last().copied()))
    }

    fn jump(&mut self, jump: Jump, now: Now) -> Option<Done> {
        let round = &mut self.round;
        let (was_replay, left) = (round.is_replay(), round.clone());
        round.game.jump(jump).then_some(())?;
        if !was_replay && round.game.line() != left.game.line() {
            round.helped |= std::mem::take(&mut round.helped_after_end);
            self.rounds.keep_abandoned(left, now.date);
            self.rounds.take_back_abandoned(round);
        }
        if !was_replay || round.game.line() != round.given {
            round.id.take_if(|_| was_replay);
            round.began.get_or_insert(now.date);
            round.restarts = None;
        }
        Some(Done::Jumped(jump, Vec::new()))
    }

    fn undo(&mut self) -> Option<Done> {
        let Some(jump) = self.round.game.undo() else {
            let mut left = self.left_by_restart()?;
            // Otherwise a player could restart, take a hint, and undo back into a round that counts
            // as unhelped.
            if self.round.helped {
                left.take_help();
            }
            if self.round.is_blank() {
                self.rounds.remove(self.round.id);
            }
            self.round = left;
            return Some(Done::UndidRestart);
        };
        // Undoing a single jump off the middle of a given line deletes the round that it began,
        // unless it won.
        let (round, made) = (&self.round, self.game().made().len());
        if round.shared_jumps() == made
            && round.game.line().len() == made + 1
            && made < round.given.len()
            && !round.has_winning_line()
        {
            self.rounds.remove(round.id);
            self.return_to_given();
        }
        Some(Done::Undid(jump))
    }

    fn restart(&mut self, now: Now) -> Done {
        let left = self.round.clone();
        if !left.given.is_empty() {
            self.return_to_given();
            self.round.game.go_to(0);
            if left.game != self.round.game {
                self.rewound = Some(left.clone());
            }
        } else if left.is_blank() {
            self.round = Round {
                id: left.id,
                restarts: left.restarts,
                ..left.again()
            };
        } else {
            self.round = Round {
                restarts: left.id,
                ..left.again()
            };
        }
        if !left.is_blank() && !left.is_replay() {
            self.rounds.update(
                &mut Round {
                    paused: false,
                    ..left
                },
                now.date,
            );
        }
        Done::Restarted
    }

    fn left_by_restart(&self) -> Option<Round> {
        match &self.rewound {
            Some(left) if left.is_replay() => Some(left.clone()),
            Some(left) => self.rounds.get(left.id).cloned(),
            None => self
                .rounds
                .get(self.round.restarts)
                .filter(|left| left.has_same_setup(&self.round))
                .cloned(),
        }
    }
}
