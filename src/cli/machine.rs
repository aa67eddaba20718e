//! Fits a search to the machine's memory and cores.

use clap::Args;
use indicatif::HumanBytes;
use sysinfo::System;

use super::Failure;

const USUAL_BUDGET: u64 = 4 << 30;

#[derive(Args)]
pub struct MemoryArgument {
    /// Give up when the search would take more than this, such as 512M or 8G; a bare number is MiB
    /// [default: 4G, or half of a smaller machine's memory]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub bytes: u64,
    /// The machine has no more to give, whatever is asked.
    is_all_there_is: bool,
}

impl MemoryArgument {
    pub fn budget(&self) -> Budget {
        let mut system = System::new();
        system.refresh_memory();
        let container = system.cgroup_limits().map(|limits| limits.total_memory);
        // A system that does not tell says 0.
        let known = |bytes: u64| if bytes == 0 { u64::MAX } else { bytes };
        let total = known(system.total_memory()).min(known(container.unwrap_or(0)));
        Budget::new(
            self.memory,
            total,
            known(system.available_memory()).min(total),
        )
    }
}

impl Budget {
    /// Past what is free, a system is more likely to kill the program than to refuse it.
    fn new(asked: Option<u64>, total: u64, free: u64) -> Budget {
        let (wanted, most) = (asked.unwrap_or(USUAL_BUDGET.min(total / 2)), free / 5 * 4);
        Budget {
            bytes: wanted.min(most),
            is_all_there_is: wanted >= most,
        }
    }

    /// What to do when it has run out or, if `early`, the system has.
    pub fn advice(self, early: bool) -> String {
        let size = HumanBytes(self.bytes);
        match (early, self.is_all_there_is) {
            (true, _) => format!(
                "The system refused memory before the budget of {size} was used. Free some, or raise a limit such as ulimit -v."
            ),
            (_, true) => {
                format!("The budget was {size}, which is all that this machine has to spare.")
            }
            _ => format!("The budget was {size}. Raise it with --memory."),
        }
    }

    /// More threads than cores only wait for each other, and each keeps some scratch memory.
    pub fn start_threads(self, asked: Option<usize>) -> Result<(), Failure> {
        const BYTES_PER_THREAD: u64 = 32 << 20;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let afforded = usize::try_from(2 + self.bytes / BYTES_PER_THREAD).unwrap_or(cores);
        let threads = asked.unwrap_or(cores).min(cores).min(afforded);
        let started = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build_global();
        started.map_err(|error| {
            Failure::BadInput(format!(
                "Could not start {threads} threads: {error}. Try fewer, with --threads."
            ))
        })
    }
}

pub fn threads(text: &str) -> Result<usize, &'static str> {
    let threads = text.trim().parse().ok().filter(|&threads| threads > 0);
    threads.ok_or("the number of threads is a whole number from 1, such as 4")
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

#[cfg(test)]
mod tests {
    use super::*;

    const GIB: u64 = 1 << 30;

    #[test]
    fn the_budget_suits_the_machine() {
        let bytes = |asked, total, free| Budget::new(asked, total, free).bytes;
        assert_eq!(bytes(None, 64 * GIB, 60 * GIB), 4 * GIB);
        assert_eq!(bytes(None, 2 * GIB, 2 * GIB), GIB);
        assert_eq!(bytes(None, 64 * GIB, 5 << 20), 4 << 20);
        assert_eq!(bytes(Some(8 * GIB), 64 * GIB, 60 * GIB), 8 * GIB);
        let capped = Budget::new(Some(8 * GIB), 6 * GIB, 5 * GIB);
        assert_eq!(
            capped.advice(false),
            "The budget was 4.00 GiB, which is all that this machine has to spare."
        );
    }
}
