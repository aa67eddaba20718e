//! `lastpeg trace`.

use std::io::Write;

use clap::Args;

use super::Failure;
use super::arguments::{ProblemArguments, SearchArguments};
use crate::replay::Run;

#[derive(Args)]
pub struct PrintTrace {
    /// The first step to print
    #[arg(long, value_name = "STEP", default_value_t = 0)]
    from: u64,
    /// Print at most this many steps [default: to the end]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Accepted for symmetry with the other commands; a trace is always JSON Lines
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    problem: ProblemArguments,
    #[command(flatten)]
    search: SearchArguments,
}

impl PrintTrace {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut run = Run::new(self.problem.problem()?, self.search.prepare()?.0);
        let lines = (self.from..=u64::MAX).map_while(|step| Some(run.event(step)?.json_line(step)));
        for line in lines.take(self.count.unwrap_or(usize::MAX)) {
            writeln!(out, "{line}")?;
        }
        Ok(())
    }
}
