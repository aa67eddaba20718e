//! The arguments that several commands share.

use clap::Args;

use super::Failure;
use super::machine::{self, Budget, MemoryArgument};
use crate::puzzle::{BoardId, Problem, ProblemError, ProblemText};
use crate::search::{Options, Switch, Variant, Weight};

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
    /// depth-first, breadth-first, uniform-cost, greedy, a-star, ida-star, forward, backward, bidirectional (the paper's) or tuned
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Turn off corners, peg-types, regions, patterns, position-class, type-prune, pagodas, propagation or symmetry
    #[arg(long, value_name = "SWITCHES", value_delimiter = ',')]
    off: Vec<Switch>,
    /// Turn on type-prune or pagodas, which a search with no h leaves off, or patchy, an h that is not consistent
    #[arg(long, value_name = "SWITCHES", value_delimiter = ',')]
    on: Vec<Switch>,
    /// w in f = g + w h, for a-star and ida-star. Over 1, a win may not be a shortest one
    #[arg(long, value_name = "W", default_value_t = Weight::ONE, allow_negative_numbers = true)]
    weight: Weight,
    /// Give up after this many expansions
    #[arg(long, value_name = "N", value_parser = Options::read_nodes, allow_negative_numbers = true)]
    nodes: Option<u64>,
    #[command(flatten)]
    memory: MemoryArgument,
    /// The most cores to use; the results are the same [default: all]
    #[arg(long, value_name = "N", value_parser = machine::threads, allow_negative_numbers = true)]
    threads: Option<usize>,
}

impl SearchArguments {
    /// Also sizes the pool of threads.
    pub fn prepare(&self) -> Result<(Options, Budget), Failure> {
        if let Some(both) = self.on.iter().find(|switch| self.off.contains(switch)) {
            let name = both.name();
            return Err(Failure::BadInput(format!(
                "The {name} switch is in both --on and --off."
            )));
        }
        let budget = self.memory.budget();
        budget.start_threads(self.threads)?;
        let mut options = Options::of(if self.tuned {
            Variant::Tuned
        } else {
            self.variant
        });
        (options.memory, options.nodes) = (budget.bytes, self.nodes);
        let options = options.weighted(self.weight).map_err(Failure::BadInput)?;
        let on = self.on.iter().map(|&switch| (switch, true));
        let changes = on.chain(self.off.iter().map(|&switch| (switch, false)));
        let options = changes.fold(options, |options, (switch, on)| options.with(switch, on));
        Ok((options, budget))
    }
}
