//! Reads and writes links to `/play`.

use lastpeg_puzzle::{BoardId, Game, Problem};
use lastpeg_text::notation;

use super::{Key, Link, Query, Route, ToQuery, problem_text};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayLink {
    /// The player's own latest round on this board, or on the last board played.
    Board(Option<BoardId>),
    /// The player's latest round of this problem, or a new one.
    Problem(Problem),
    /// The saved round with this id. If this device does not have it, the problem opens as usual.
    Round(Problem, u64),
    /// A line of jumps, shown as it is given.
    Game {
        game: Game,
        /// Whether the game opens at its start, as a replay, rather than at its end.
        replay: bool,
        /// The number of jumps stepped through, if that differs from where the game opens.
        at: Option<usize>,
        /// The id of the round, saved on this device, in which the player departed from this line.
        round: Option<u64>,
    },
}

/// A function that parses a link's `moves`, or returns the reason that it cannot.
pub type MoveReader<'a> = &'a dyn Fn(Problem, &str) -> Result<Game, String>;

impl PlayLink {
    /// Reads a link. If it is invalid, this returns a fallback link together with the reason.
    pub fn read(query: &Query, read_moves: MoveReader) -> (PlayLink, Option<String>) {
        let board_keys = [Key::Board, Key::Shape, Key::Lattice];
        let board = problem_text(|key| query.get(key).filter(|_| board_keys.contains(&key)));
        let board = board
            .parse(BoardId::English)
            .ok()
            .filter(|_| query.has_any(&board_keys));
        let board = board.map(Problem::board_id);
        let names_problem = query.has_any(&[Key::Vacate, Key::Pegs, Key::Finish, Key::Moves]);
        // A link must mean the same to everyone, so it never depends on the last board.
        let problem = problem_text(|key| query.get(key)).parse(BoardId::English);
        let round = query.get(Key::Round).and_then(|id| id.parse().ok());
        let address = problem
            .map_err(|error| error.to_string())
            .and_then(|problem| {
                Ok(
                    match query.get(Key::Moves).filter(|moves| !moves.is_empty()) {
                        Some(moves) => PlayLink::Game {
                            game: read_moves(problem, moves)?,
                            replay: query.is_on(Key::Replay),
                            at: query.get(Key::At).and_then(|made| made.parse().ok()),
                            round,
                        },
                        None if names_problem => round.map_or(PlayLink::Problem(problem), |id| {
                            PlayLink::Round(problem, id)
                        }),
                        None => PlayLink::Board(board),
                    },
                )
            });
        match address {
            Ok(address) => (address, None),
            Err(reason) => (PlayLink::Board(board), Some(reason)),
        }
    }

    /// Returns a link to a game, which opens at its start if `replay` is set. A game with no jumps gives a
    /// link to its problem.
    pub fn of_line(game: Game, replay: bool) -> PlayLink {
        match game.line() {
            [] => PlayLink::Problem(game.problem()),
            _ => PlayLink::Game {
                game,
                replay,
                at: None,
                round: None,
            },
        }
    }

    #[must_use]
    pub fn without_place(mut self) -> PlayLink {
        if let PlayLink::Game { at, .. } = &mut self {
            *at = None;
        }
        self
    }
}

impl ToQuery for PlayLink {
    fn query(&self) -> Query {
        match self {
            PlayLink::Board(board) => board.map(|board| board.query()).unwrap_or_default(),
            PlayLink::Problem(problem) => problem.query(),
            PlayLink::Round(problem, id) => problem.query().with(Key::Round, id),
            PlayLink::Game {
                game,
                replay,
                at,
                round,
            } => {
                let query = game
                    .problem()
                    .query()
                    .with(Key::Moves, notation::write(game.line(), ","));
                query
                    .with_flag(Key::Replay, *replay)
                    .with_any(Key::At, *at)
                    .with_any(Key::Round, *round)
            }
        }
    }
}

impl From<PlayLink> for Link {
    fn from(link: PlayLink) -> Link {
        Link::new(Route::Play, link.query())
    }
}
