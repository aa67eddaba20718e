//! What an address under `/play` asks for.

use crate::puzzle::{BoardId, Game, Problem, ProblemText, notation};

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    /// The player's own latest round on this board, or on the last board played.
    Board(Option<BoardId>),
    /// The player's latest round of this problem, or a new one.
    Problem(Problem),
    /// A line of jumps, shown as it is given.
    Game {
        game: Game,
        /// It opens at its start, as a replay, and not at its end.
        replay: bool,
        /// How many jumps have been stepped through, if not as many as it opens with.
        at: Option<usize>,
        /// The round in which the player has gone their own way from it, on this device.
        round: Option<u64>,
    },
}

/// Reads a link's `moves`, or says why not.
pub type MoveReader<'a> = &'a dyn Fn(Problem, &str) -> Result<Game, String>;

impl Address {
    /// With a link that cannot be read comes the reason, and an address to show instead.
    pub fn read<'a>(
        query: &dyn Fn(&str) -> Option<&'a str>,
        read_moves: MoveReader,
    ) -> (Address, Option<String>) {
        let board = query("board").and_then(|name| name.parse().ok());
        let names_problem = ["vacate", "pegs", "finish", "moves"]
            .into_iter()
            .any(|key| query(key).is_some());
        // A link must mean the same to everyone, so it never depends on the last board.
        let problem = ProblemText::from_keys(query).parse(BoardId::English);
        let address = problem
            .map_err(|error| error.to_string())
            .and_then(|problem| {
                Ok(match query("moves").filter(|moves| !moves.is_empty()) {
                    Some(moves) => Address::Game {
                        game: read_moves(problem, moves)?,
                        replay: query("replay") == Some("1"),
                        at: query("at").and_then(|made| made.parse().ok()),
                        round: query("round").and_then(|id| id.parse().ok()),
                    },
                    None if names_problem => Address::Problem(problem),
                    None => Address::Board(board),
                })
            });
        match address {
            Ok(address) => (address, None),
            Err(reason) => (Address::Board(board), Some(reason)),
        }
    }

    /// A line that is to open at its start or at its end. One with no jump is only its problem.
    pub fn of_line(game: Game, replay: bool) -> Address {
        match game.line() {
            [] => Address::Problem(game.problem()),
            _ => Address::Game {
                game,
                replay,
                at: None,
                round: None,
            },
        }
    }

    #[must_use]
    pub fn without_place(mut self) -> Address {
        if let Address::Game { at, .. } = &mut self {
            *at = None;
        }
        self
    }

    pub fn query(&self) -> String {
        match self {
            Address::Board(board) => board
                .map(|board| format!("board={board}"))
                .unwrap_or_default(),
            Address::Problem(problem) => problem.query(),
            Address::Game {
                game,
                replay,
                at,
                round,
            } => format!(
                "{}&moves={}{}{}{}",
                game.problem().query(),
                notation::write(game.line(), ","),
                if *replay { "&replay=1" } else { "" },
                at.map(|made| format!("&at={made}")).unwrap_or_default(),
                round.map(|id| format!("&round={id}")).unwrap_or_default(),
            ),
        }
    }

    pub fn path(&self) -> String {
        format!("/play?{}", self.query())
    }
}
