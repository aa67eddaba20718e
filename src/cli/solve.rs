//! `lastpeg solve` runs a search, and prints its result and statistics.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::HumanBytes;
use lastpeg_puzzle::{Problem, thousands};
use lastpeg_search::{Iteration, Options, Outcome, Refutation, SearchStatus, Solution, Variant};
use lastpeg_text::notation;
use lastpeg_theory::{PositionClass, Side};
use serde_json::{Value, json};

use super::arguments::{ProblemArguments, SearchArguments};
use super::drawing::draw_problem;
use super::machine::Budget;
use super::{Failure, running, tell};

#[derive(Args)]
pub struct Solve {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    problem: ProblemArguments,
    #[command(flatten)]
    search: SearchArguments,
}

struct Finished {
    problem: Problem,
    options: Options,
    budget: Budget,
    status: SearchStatus,
    outcome: Outcome,
    time: Duration,
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let problem = self.problem.problem()?;
        let (options, budget) = self.search.prepare()?;
        if !self.json {
            let board = draw_problem(problem);
            writeln!(out, "{problem}\n\n{board}")?;
            out.flush()?;
        }
        let began = Instant::now();
        let (status, outcome) = running::run(problem, options);
        let solved = Finished {
            problem,
            options,
            budget,
            status,
            outcome,
            time: began.elapsed(),
        };
        // Ctrl-C also kills the process that reads a pipe, so the result goes to standard error too.
        if solved.status.outcome.is_none() && !io::stdout().is_terminal() {
            let line = solved
                .outcome
                .solution()
                .map(|win| notation::write(&win.jumps, ", "));
            tell(format_args!(
                "{} {}",
                solved.outcome,
                line.unwrap_or_default()
            ));
        }
        match self.json {
            true => writeln!(out, "{}", solved.json())?,
            false => solved.describe(out)?,
        }
        out.flush()?;
        solved.status.outcome.map(drop).ok_or(Failure::Interrupted)
    }
}

/// Returns the process's peak resident memory, on systems that report it in `/proc`.
fn peak_resident_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}

fn side_name(iteration: &Iteration) -> &'static str {
    iteration.side.map_or("both", Side::name)
}

impl Finished {
    fn json(&self) -> Value {
        let progress = &self.status.progress;
        let (solved, reason) = match &self.outcome {
            Outcome::Solved(solution) => (solution.moves(), None),
            Outcome::Unsolvable(Refutation::PositionClass(_)) => (vec![], Some("position-class")),
            Outcome::Unsolvable(Refutation::NoJump) => (vec![], Some("no-jump")),
            Outcome::Unsolvable(Refutation::Exhausted | Refutation::Lookahead) => {
                (vec![], Some("exhausted"))
            }
            Outcome::Found(_) => (vec![], None),
            Outcome::GaveUp {
                out_of_nodes: true, ..
            } => (vec![], Some("nodes")),
            Outcome::GaveUp { .. } => (vec![], Some("memory")),
            Outcome::Stopped { .. } => (vec![], Some("interrupted")),
        };
        let iteration = |iteration: &Iteration| {
            json!({
                "side": side_name(iteration),
                "cutoff": iteration.cutoff,
                "expanded": iteration.tally().expanded,
                "best": iteration.best,
            })
        };
        json!({
            "board": self.problem.board_id().name(),
            "shape": self.problem.board().shape.to_string(),
            "lattice": self.problem.board().lattice.name(),
            "pegs": self.problem.start(),
            "finish": self.problem.finish(),
            "variant": self.options.variant(),
            "weight": self.options.weight().to_string().parse::<f64>().ok(),
            "outcome": self.outcome.name(),
            "reason": reason,
            "moves": self.outcome.moves(),
            "solution": solved,
            "at_least": (!matches!(self.outcome, Outcome::Unsolvable(_))).then(|| progress.proved()),
            "best_found": self.outcome.solution().map(Solution::moves),
            "expanded": progress.expanded,
            "scouted": progress.beam_expanded,
            "iterations": progress.iterations.iter().map(|i| iteration(i)).collect::<Value>(),
            "steps": self.status.steps,
            "trace_version": self.options.variant().trace_version(),
            "budget_bytes": self.budget.bytes,
            "peak_bytes": progress.peak_bytes(),
            "peak_resident_bytes": peak_resident_bytes(),
            "seconds": self.time.as_secs_f64(),
        })
    }

    fn describe(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.outcome)?;
        match self.outcome {
            Outcome::Unsolvable(Refutation::PositionClass(_)) => self.describe_class(out)?,
            Outcome::GaveUp {
                early,
                out_of_nodes: false,
                ..
            } => writeln!(out, "{}", self.budget.advice(early))?,
            _ => {}
        }
        if self.outcome.is_unfinished() && self.options.variant() != Variant::Tuned {
            writeln!(out, "--tuned gets further, and looks for a win as it goes.")?;
        }
        let moves = self.outcome.solution().map(Solution::moves);
        for (number, each) in (1..).zip(moves.unwrap_or_default()) {
            let gap = if number == 1 { "\n" } else { "" };
            writeln!(out, "{gap}{number:>4}. {each}")?;
        }
        match self.status.progress.iterations.is_empty() {
            true => Ok(()),
            false => self.describe_work(out),
        }
    }

    fn describe_class(&self, out: &mut impl Write) -> io::Result<()> {
        let board = self.problem.board();
        let finishes = PositionClass::of(board, self.problem.start()).finishes(board);
        match finishes.is_empty() {
            _ if self.problem.finish().is_pattern() => {}
            true => writeln!(out, "This start cannot leave a single peg on any hole.")?,
            false => writeln!(out, "Its class allows a last peg only on {finishes}.")?,
        }
        match self.problem.nearest_winnable().map(Problem::finish) {
            Some(finish) => writeln!(
                out,
                "It can leave {}: try --finish {finish}.",
                finish.in_words()
            ),
            None => Ok(()),
        }
    }

    fn describe_work(&self, out: &mut impl Write) -> io::Result<()> {
        let progress = &self.status.progress;
        writeln!(out, "\n  side      cutoff        nodes  best")?;
        for iteration in &progress.iterations {
            let nodes = thousands(iteration.tally().expanded);
            let (side, cutoff, best) = (side_name(iteration), iteration.cutoff, iteration.best);
            writeln!(out, "  {side:<9} {cutoff:>6} {nodes:>12} {best:>5}")?;
        }
        let beam_expanded = match progress.beam_expanded {
            0 => String::new(),
            nodes => format!(" In beam searches: {}.", thousands(nodes)),
        };
        writeln!(
            out,
            "\n{}. Nodes expanded: {}.{beam_expanded} Time: {:.2} s. Most memory for nodes: {}.",
            self.options.variant().title(),
            thousands(progress.expanded),
            self.time.as_secs_f64(),
            HumanBytes(progress.peak_bytes()),
        )
    }
}
