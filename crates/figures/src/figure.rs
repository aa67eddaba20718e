//! Parses and validates a figure's description.

use std::str::FromStr;

use lastpeg_puzzle::{Jump, Move, Pegs, Problem};
use lastpeg_search::Variant;
use lastpeg_theory::{Pagoda, PatternDatabase};

use super::Purge;
use super::settings::FigureSettings;

/// A figure whose settings have passed every check that needs no search. `tests/project/content.rs` uses the solver
/// to check the remaining ones, `safe` and `moves`.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub problem: Problem,
    pub kind: Kind,
}

/// The kind of a figure, with its own settings. `docs/writing.md` describes each kind.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Play {
        names: bool,
    },
    Boards,
    Lesson {
        safe: Vec<Jump>,
    },
    Replay {
        line: Vec<Jump>,
    },
    Purge(Purge),
    Colours,
    Pagoda(Pagoda),
    /// A search that proves `moves` to be the minimum. It needs a memory budget of `mebibytes`.
    Prove {
        moves: usize,
        variant: Variant,
        mebibytes: u64,
        /// Whether the search is slowed down and shown on its map.
        has_map: bool,
    },
    Estimate {
        line: Vec<Jump>,
    },
    Census,
    Iterations {
        bidirectional: bool,
    },
    Heuristic,
    /// The holes of each pattern database that the reader can choose.
    Patterns(Vec<Pegs>),
    Prunes,
}

/// Censuses and pattern databases are computed on the page's own thread, so these limits keep them quick.
const MOST_CENSUS_HOLES: usize = 15;
const MOST_PATTERN_HOLES: usize = 20;

impl FromStr for Figure {
    type Err = String;

    /// Reads a kind and its settings, such as `prove board=english moves=18`.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut words = text.split_whitespace();
        let name = words.next().unwrap_or_default();
        let mut settings = FigureSettings::new(words);
        let problem = settings.problem()?;
        let kind = Kind::read(name, problem, &mut settings)?;
        settings.finish()?;
        Ok(Figure { problem, kind })
    }
}

impl Kind {
    fn read(name: &str, problem: Problem, settings: &mut FigureSettings) -> Result<Kind, String> {
        let board = problem.board();
        Ok(match name {
            "play" => Kind::Play {
                names: settings.optional("names").is_some(),
            },
            "boards" => Kind::Boards,
            "lesson" => Kind::Lesson {
                safe: settings.jumps("safe", board)?,
            },
            "replay" => Kind::Replay {
                line: winning_line(problem, settings)?,
            },
            "purge" => {
                let block = board.pegs(settings.required("clears")?);
                let block = block.map_err(|error| error.to_string())?;
                let line = settings.jumps("line", board)?;
                if end_of(problem, &line)? != problem.start() - block {
                    return Err("the line does not clear exactly that block".into());
                }
                Kind::Purge(Purge::new(problem, block, line))
            }
            "colours" => Kind::Colours,
            "pagoda" => Kind::Pagoda(pagoda(problem, settings.required("weights")?)?),
            "prove" => Kind::Prove {
                moves: settings.number("moves")?,
                variant: match settings.optional("tuned") {
                    Some(_) => Variant::Tuned,
                    None => Variant::Bidirectional,
                },
                mebibytes: settings
                    .optional("memory")
                    .map_or(Ok(0), str::parse)
                    .map_err(|_| "memory= takes a number of MiB")?,
                has_map: settings.optional("map").is_some(),
            },
            "estimate" => Kind::Estimate {
                line: winning_line(problem, settings)?,
            },
            "census" if board.holes.len() <= MOST_CENSUS_HOLES => Kind::Census,
            "census" => return Err("that board is too large for a census".into()),
            "iterations" => Kind::Iterations {
                bidirectional: match settings.required("variant")? {
                    "forward" => false,
                    "bidirectional" => true,
                    _ => return Err("variant= is forward or bidirectional".into()),
                },
            },
            "heuristic" => Kind::Heuristic,
            "patterns" => {
                let mut choices = PatternDatabase::choices(board, &board.symmetries);
                choices.retain(|holes| holes.len() <= MOST_PATTERN_HOLES);
                Kind::Patterns(choices)
            }
            "prunes" => Kind::Prunes,
            _ => return Err(format!("there is no kind of figure called \"{name}\"")),
        })
    }
}

fn end_of(problem: Problem, line: &[Jump]) -> Result<Pegs, String> {
    line.iter().try_fold(problem.start(), |pegs, jump| {
        let after = jump.is_legal(pegs).then(|| jump.toggle(pegs));
        after.ok_or(format!("{jump} cannot be played in its turn"))
    })
}

fn winning_line(problem: Problem, settings: &mut FigureSettings) -> Result<Vec<Jump>, String> {
    let line = settings.jumps("line", problem.board())?;
    let (end, moves) = (end_of(problem, &line)?, Move::group(&line).len());
    if end != problem.finish().holes() {
        Err(format!("the line leaves {end}, not the goal"))
    } else if moves != settings.number("moves")? {
        Err(format!("the line has {moves} moves"))
    } else {
        Ok(line)
    }
}

fn pagoda(problem: Problem, list: &str) -> Result<Pagoda, String> {
    let board = problem.board();
    let numbers: Option<Vec<i16>> = list.split(',').map(|word| word.parse().ok()).collect();
    let numbers = numbers
        .filter(|numbers| numbers.len() == board.holes.len())
        .ok_or("weights= takes a whole number for each hole, in reading order")?;
    let pagoda = Pagoda::new(board, board.holes.iter().zip(numbers));
    pagoda.ok_or("it is no pagoda, as some jump gains weight".into())
}
