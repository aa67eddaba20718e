//! `lastpeg puzzle` prints the puzzle for a date or a seed.

use std::io::Write;

use clap::Args;
use lastpeg_coach::puzzles::{Day, Level, seeded};
use lastpeg_practice::Seed;
use lastpeg_puzzle::counted;
use serde_json::json;
use time::OffsetDateTime;

use super::Failure;
use super::drawing::draw_problem;

#[derive(Args)]
pub struct MakePuzzle {
    /// The daily puzzle of this date [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    /// A puzzle made from any word
    #[arg(long, value_name = "TEXT", value_parser = Seed::new, allow_hyphen_values = true, conflicts_with = "date")]
    seed: Option<Seed>,
    /// From 1 to 5 [default: the date's, or 3 with a seed]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<Level>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn today() -> Result<Day, Failure> {
    let now = OffsetDateTime::now_local().ok();
    let today = now.and_then(|now| Day::new(now.year(), now.month().into(), now.day()));
    today.ok_or_else(|| {
        Failure::BadInput("This machine did not give today's date. Name one with --date.".into())
    })
}

impl MakePuzzle {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let (puzzle, level, day, origin) = match &self.seed {
            Some(seed) => {
                let level = self.level.unwrap_or(Level::MIDDLE);
                (
                    seeded(seed, level),
                    level,
                    None,
                    format!("The puzzle for “{}”", seed.word()),
                )
            }
            None => {
                let day = self.date.map_or_else(today, Ok)?;
                let level = self.level.unwrap_or(day.level());
                let kind = if level == day.level() {
                    "The daily puzzle"
                } else {
                    "A further puzzle"
                };
                (
                    day.puzzle_at(level),
                    level,
                    Some(day),
                    format!("{kind} for {} {}", day.weekday(), day.in_words()),
                )
            }
        };
        let (problem, grade) = (
            puzzle.problem,
            puzzle.grade.expect("what is made is graded"),
        );
        if self.json {
            let fields = json!({
                "date": day.map(|day| day.to_string()),
                "seed": self.seed.as_ref().map(Seed::word),
                "level": level.number(),
                "board": problem.board_id(),
                "pegs": problem.start(),
                "finish": problem.finish(),
                "moves": puzzle.par,
                "random_wins_one_in": grade.one_in,
                "first_jumps": grade.first_jumps,
                "safe_first_jumps": grade.safe_first_jumps,
            });
            return Ok(writeln!(out, "{fields}")?);
        }
        writeln!(
            out,
            "{origin}, level {}\n{problem}\n\n{}",
            level.number(),
            draw_problem(problem)
        )?;
        Ok(writeln!(
            out,
            "Par is {}. {}",
            counted(puzzle.par, "move"),
            grade.in_words()
        )?)
    }
}
