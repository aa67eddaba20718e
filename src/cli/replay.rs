//! `lastpeg replay`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Failure;
use super::arguments::ProblemArguments;
use super::drawing::draw;
use crate::links::pasted;
use crate::puzzle::notation::{self, NotationError};
use crate::puzzle::{Problem, counted};

#[derive(Args)]
pub struct Replay {
    /// The solution, or - for standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    problem: ProblemArguments,
}

impl Replay {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let problem = self.problem.problem()?;
        let bytes = read_enough(&self.file).map_err(|error| {
            Failure::BadInput(format!("Could not read {:?}: {error}", self.file))
        })?;
        let text = notation::decode(&bytes)?;
        let problem = match self.problem.names_a_start() {
            true => problem,
            false => pasted::problem(&text)?.unwrap_or(problem),
        };
        let reading =
            pasted::reading(problem, &text).map_err(|error| complain(error, problem, &text))?;
        let game = &reading.game;
        let (moves, jumps, pegs) = (game.moves(), game.made().len(), game.pegs());
        if self.json {
            let result = json!({
                "moves": moves.len(),
                "jumps": jumps,
                "pegs": pegs,
                "solution": moves,
                "notation": reading.notation,
                "passed_over": reading.passed_over,
                "note": reading.to_string(),
            });
            return Ok(writeln!(out, "{result}")?);
        }
        Ok(writeln!(
            out,
            "{reading}\n\n{}\n\n{}\n{} ({}), leaving {} on {}.",
            notation::write(game.made(), ", "),
            draw(problem.board(), pegs, None),
            counted(moves.len(), "move"),
            counted(jumps, "jump"),
            counted(pegs.len(), "peg"),
            pegs.to_string().replace(',', ", "),
        )?)
    }
}

fn complain(error: NotationError, problem: Problem, text: &str) -> Failure {
    let advice = notation::other_problem(problem, text).map(|other| {
        let other = other.game.problem();
        let start = match other.vacancy() {
            Some(hole) => format!("--vacate {hole}"),
            None => format!("--pegs {}", other.start()),
        };
        format!(
            "\nEvery jump is legal from another start: try --board {} {start}.",
            other.board_id()
        )
    });
    Failure::BadInput(format!("{error}{}", advice.unwrap_or_default()))
}

/// One byte past the limit is enough to refuse a file, however long or endless it is.
fn read_enough(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source
        .take(notation::MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
