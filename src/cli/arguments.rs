//! The arguments that several commands share.

use std::num::NonZeroU16;

use clap::Args;

use super::Failure;
use crate::puzzle::{BoardId, Problem, ProblemError, ProblemText};
use crate::search::{Options, Switch, Variant};

#[derive(Args)]
#[command(next_help_heading = "Problem")]
pub struct ProblemArguments {
    /// english, european, triangle, triangle21 or diamond [default: english]
    #[arg(long)]
    board: Option<String>,
    /// Start with only this hole empty, such as d4 [default: the board's standard]
    #[arg(long, value_name = "HOLE")]
    vacate: Option<String>,
    /// Start with just these pegs, such as c2,c3,d3
    #[arg(long, value_name = "HOLES")]
    pegs: Option<String>,
    /// The hole for the last peg [default: the board's standard]
    #[arg(long, value_name = "HOLE")]
    finish: Option<String>,
}

impl ProblemArguments {
    pub fn names_a_start(&self) -> bool {
        self.board.is_some() || self.vacate.is_some() || self.pegs.is_some()
    }

    pub fn problem(&self) -> Result<Problem, ProblemError> {
        let text = ProblemText {
            board: self.board.as_deref(),
            vacate: self.vacate.as_deref(),
            pegs: self.pegs.as_deref(),
            finish: self.finish.as_deref(),
        };
        text.parse(BoardId::English)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArguments {
    /// Use the fastest variant; short for --variant tuned
    #[arg(long, conflicts_with = "variant")]
    tuned: bool,
    /// breadth-first, forward, backward, bidirectional (the paper's) or tuned
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Turn off corners, peg-types, regions, patterns, position-class, type-prune, pagodas, propagation or symmetry
    #[arg(long, value_name = "SWITCHES", value_delimiter = ',')]
    off: Vec<Switch>,
    /// Turn on type-prune or pagodas, which breadth-first leaves off
    #[arg(long, value_name = "SWITCHES", value_delimiter = ',')]
    on: Vec<Switch>,
    /// Give up when the layers would take more than this, such as 512M or 8G; a bare number is MiB
    #[arg(long, value_name = "SIZE", default_value = "4G", value_parser = bytes)]
    memory: u64,
    /// How many cores to use; the results are the same [default: all]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
}

impl SearchArguments {
    /// Also sizes the pool of threads.
    pub fn prepare(&self) -> Result<Options, Failure> {
        if let Some(both) = self.on.iter().find(|switch| self.off.contains(switch)) {
            let name = both.name();
            return Err(Failure::BadInput(format!(
                "The {name} switch is in both --on and --off."
            )));
        }
        if let Some(threads) = self.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get().into());
            pool.build_global().expect("no search has started yet");
        }
        let mut options = Options::of(if self.tuned {
            Variant::Tuned
        } else {
            self.variant
        });
        options.memory = self.memory;
        let on = self.on.iter().map(|&switch| (switch, true));
        let changes = on.chain(self.off.iter().map(|&switch| (switch, false)));
        Ok(changes.fold(options, |options, (switch, on)| options.with(switch, on)))
    }
}

fn bytes(text: &str) -> Result<u64, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let shift = match &text[number.len()..] {
        "k" | "kb" | "kib" => Some(10),
        "" | "m" | "mb" | "mib" => Some(20),
        "g" | "gb" | "gib" => Some(30),
        _ => None,
    };
    let number = number.trim().parse::<f64>().ok().filter(|n| *n > 0.0);
    let size = number
        .zip(shift)
        .map(|(n, shift)| (n * f64::from(1 << shift)) as u64);
    size.ok_or("a size is a number above zero and a unit, such as 512M or 8G")
}
