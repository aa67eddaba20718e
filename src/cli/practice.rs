//! `lastpeg practice` prints a practice sheet with its answers.

use std::io::Write;

use clap::Args;
use lastpeg_practice::{Practice, Seed};
use serde_json::{Value, json};

use super::Failure;
use super::drawing::draw_problem;

#[derive(Args)]
pub struct PracticeKey {
    /// Any word, such as a student number
    #[arg(long, value_name = "TEXT", value_parser = Seed::new, allow_hyphen_values = true)]
    seed: Seed,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl PracticeKey {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let Practice { problem, answers } = Practice::of(&self.seed);
        let key = Practice::QUESTIONS.iter().zip(&answers);
        if self.json {
            let answers = key.map(|((name, question), worked)| {
                json!({ "name": name, "question": question, "answer": worked.value, "explanation": worked.explanation })
            });
            let sheet = json!({
                "seed": self.seed.word(),
                "board": problem.board_id(),
                "pegs": problem.start(),
                "finish": problem.finish(),
                "answers": answers.collect::<Value>(),
            });
            return Ok(writeln!(out, "{sheet}")?);
        }
        let board = draw_problem(problem);
        writeln!(out, "{problem}\n\n{board}\n{}", Practice::RULES)?;
        for (number, ((_, question), worked)) in (1..).zip(key) {
            writeln!(
                out,
                "\n{number}. {question}\n   {}. {}",
                worked.value, worked.explanation
            )?;
        }
        Ok(writeln!(
            out,
            "\nThis is practice, and no secure exam: anyone with the seed can get this key."
        )?)
    }
}
