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

    /// A link to the position on the board, with the jumps that led to it.
    pub fn of_game(game: &Game) -> Address {
        let made = Game::after(game.problem(), game.made().to_vec());
        match made.filter(|made| !made.line().is_empty()) {
            Some(game) => Address::Game {
                game,
                replay: false,
                round: None,
            },
            None => Address::Problem(game.problem()),
        }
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
                round,
            } => format!(
                "{}&moves={}{}{}",
                game.problem().query(),
                notation::write(game.line(), ","),
                if *replay { "&replay=1" } else { "" },
                round.map(|id| format!("&round={id}")).unwrap_or_default(),
            ),
        }
    }

    pub fn path(&self) -> String {
        format!("/play?{}", self.query())
    }
}
