//! Finds the shortest finish of a game that is under way.

use lastpeg_puzzle::{Game, Jump, Move, Problem};
use lastpeg_search::{Algorithm, Options, Outcome, Variant};
use serde::{Deserialize, Serialize};

use super::wins::after;

/// The result of a [`ShortestSearch`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shortest {
    /// The jumps still to make.
    Line(Vec<Jump>),
    Lost,
    Undecided,
}

impl Shortest {
    /// Returns the number of moves in the whole game if it is finished with this line.
    pub fn total(&self, game: &Game) -> Option<usize> {
        match self {
            Shortest::Line(line) => Some(Move::group(&[game.made(), line].concat()).len()),
            _ => None,
        }
    }
}

/// An incremental search for the finish that gives a game the fewest moves in total.
///
/// The peg that has just landed can continue its move at no cost, which saves at most one move. So the
/// search first solves the position as it stands, and then solves it from each hole where that peg could
/// stop, until a move is saved.
pub struct ShortestSearch {
    game: Game,
    options: Options,
    /// The continuations of the current move that remain to be tried. The last one is being searched.
    continuations: Vec<Vec<Jump>>,
    search: Option<Box<dyn Algorithm>>,
    /// The best finish so far, and a lower bound on the game's total moves.
    best: Option<(Shortest, usize)>,
}

impl ShortestSearch {
    pub fn new(game: Game, memory: u64) -> ShortestSearch {
        let mut options = Options::of(Variant::Tuned);
        options.memory = memory;
        ShortestSearch {
            game,
            options,
            continuations: vec![Vec::new()],
            search: None,
            best: None,
        }
    }

    /// Does a little of the work, and returns the answer once there is one.
    pub fn step(&mut self) -> Option<Shortest> {
        let continuation = self.continuations.last()?.clone();
        let problem: Problem = continuation
            .iter()
            .copied()
            .fold(self.game.remaining(), after);
        let search = self
            .search
            .get_or_insert_with(|| lastpeg_search::start(problem, self.options));
        if search.outcome().is_none() {
            search.advance();
            return None;
        }
        let outcome = self.search.take()?.outcome()?.clone();
        self.continuations.pop();
        match outcome {
            Outcome::Solved(rest) => {
                let lower_bound = self.game.moves().len() + rest.moves().len().saturating_sub(1);
                let lower_bound = self.best.as_ref().map_or(lower_bound, |best| best.1);
                let found = Shortest::Line([&continuation[..], &rest.jumps].concat());
                if found.total(&self.game) == Some(lower_bound) {
                    return Some(found);
                }
                self.best.get_or_insert((found, lower_bound));
                let landed = continuation
                    .last()
                    .or(self.game.made().last())
                    .map(|jump| jump.to);
                let onward = problem
                    .board()
                    .legal_jumps(problem.start())
                    .filter(|jump| Some(jump.from) == landed);
                self.continuations
                    .extend(onward.map(|jump| [&continuation[..], &[jump]].concat()));
            }
            Outcome::Unsolvable(_) => {}
            _ => return Some(Shortest::Undecided),
        }
        self.continuations
            .is_empty()
            .then(|| self.best.take().map_or(Shortest::Lost, |best| best.0))
    }
}
