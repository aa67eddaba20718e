//! One attempt at a problem, or one game that a link or a text gave.

use lastpeg_puzzle::{Game, Jump, Problem};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// The id that distinguishes it from the board's other rounds. It is `None` until the round is saved.
    pub id: Option<u64>,
    pub game: Game,
    /// The line that a link or a text gave. It never changes: a jump off it begins another round.
    pub given: Vec<Jump>,
    /// Whether the problem came from a link. Such a round is never the one that the board opens on.
    pub from_link: bool,
    /// When the player made the first jump, in milliseconds since 1970.
    pub began: Option<u64>,
    pub elapsed_ms: u64,
    pub helped: bool,
    /// Whether the player has had help since the round ended. That counts only once they change its line.
    #[serde(default)]
    pub helped_after_end: bool,
    pub paused: bool,
    /// The id of the round that was restarted to begin this one. Until the first jump, Undo leads
    /// back to it.
    pub restarts: Option<u64>,
}

impl Round {
    pub fn new(problem: Problem) -> Round {
        Round {
            id: None,
            game: Game::new(problem),
            given: Vec::new(),
            from_link: false,
            began: None,
            elapsed_ms: 0,
            helped: false,
            helped_after_end: false,
            paused: false,
            restarts: None,
        }
    }

    /// Creates a replay of jumps that came from a link or a text. Such jumps count as help.
    pub fn given(game: Game) -> Round {
        let fresh = Round::new(game.problem());
        Round {
            given: game.line().to_vec(),
            from_link: true,
            helped: true,
            game,
            ..fresh
        }
    }

    /// Returns a new round of the same problem.
    pub fn again(&self) -> Round {
        Round {
            from_link: self.from_link && !self.problem().is_standard(),
            ..Round::new(self.problem())
        }
    }

    pub fn problem(&self) -> Problem {
        self.game.problem()
    }

    /// Returns the game with the whole given line played, or `None` if there is no given line.
    pub fn given_game(&self) -> Option<Game> {
        Game::after(self.problem(), self.given.clone()).filter(|_| !self.given.is_empty())
    }

    /// Whether the round is a given line with no jump of the player's.
    pub fn is_replay(&self) -> bool {
        !self.given.is_empty() && self.began.is_none()
    }

    /// How many jumps its line has in common with the given one.
    pub fn shared_jumps(&self) -> usize {
        self.game.shared_jumps(&self.given)
    }

    pub fn is_blank(&self) -> bool {
        self.game.line().is_empty()
    }

    pub fn is_won(&self) -> bool {
        self.began.is_some() && self.game.pegs_too_many() == 0
    }

    /// Whether the round is won, or would be with every undone jump made again.
    pub fn has_winning_line(&self) -> bool {
        self.began.is_some() && self.game.line().len() >= self.problem().jump_count()
    }

    /// Whether the round's line was played to the end, wherever in that line the board is now.
    /// Its time and its use of help then stay as they are, until a new jump changes the line.
    pub fn has_ended(&self) -> bool {
        let mut game = self.game.clone();
        game.go_to(usize::MAX);
        !self.is_blank() && game.rating().is_some()
    }

    /// A round that has ended is listed by its result, wherever in its line the player last looked.
    pub fn as_listed(&self) -> Game {
        let mut game = self.game.clone();
        if self.has_ended() {
            game.go_to(usize::MAX);
        }
        game
    }

    pub fn take_help(&mut self) {
        match self.has_ended() {
            true => self.helped_after_end = true,
            false => self.helped = true,
        }
    }

    /// Whether a new line from here would count as helped.
    pub fn has_seen_help(&self) -> bool {
        self.helped || self.helped_after_end
    }

    pub fn can_pause(&self) -> bool {
        !self.is_replay() && self.game.rating().is_none() && !self.has_ended()
    }

    /// Whether the round's clock runs while the player is there.
    pub fn is_under_way(&self) -> bool {
        self.began.is_some() && self.can_pause() && !self.paused
    }

    /// Whether both rounds have the same problem, and the same given line or none.
    pub fn has_same_setup(&self, other: &Round) -> bool {
        self.problem() == other.problem() && self.given == other.given
    }

    /// Whether this is the same attempt as `other`, with the same line or an extension of it.
    pub fn extends(&self, other: &Round) -> bool {
        self.has_same_setup(other)
            && self.began == other.began
            && self.game.line().starts_with(other.game.line())
    }
}

/// Where a round came from, if it is not the board's standard game.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    OwnProblem,
    LinkedProblem,
    Replay,
    PlayedOn,
}

impl Round {
    pub fn origin(&self) -> Option<Origin> {
        match self {
            round if round.is_replay() => Some(Origin::Replay),
            round if !round.given.is_empty() => Some(Origin::PlayedOn),
            round if round.from_link => Some(Origin::LinkedProblem),
            round => (!round.problem().is_standard()).then_some(Origin::OwnProblem),
        }
    }
}
