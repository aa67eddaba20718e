//! Fits a search to the machine's memory and cores.

use std::fs;
use std::path::Path;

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

/// The memory that a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub bytes: u64,
    /// Whether the budget already covers all the memory that the system can spare.
    is_all_there_is: bool,
}

impl MemoryArgument {
    pub fn budget(&self) -> Budget {
        let mut system = System::new();
        system.refresh_memory();
        // sysinfo reports 0 for a size that it cannot find out.
        let known = |bytes: u64| if bytes == 0 { u64::MAX } else { bytes };
        let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
        let limits = [
            system.cgroup_limits().map(|limits| limits.total_memory),
            own_cgroup_limit(&groups, Path::new("/sys/fs/cgroup")),
        ];
        let total = limits
            .into_iter()
            .flatten()
            .map(known)
            .fold(known(system.total_memory()), u64::min);
        Budget::new(
            self.memory,
            total,
            known(system.available_memory()).min(total),
        )
    }
}

/// Returns the lowest memory limit on the process's control group and its ancestors, such as Slurm or
/// `systemd-run` sets. `groups` is the text of `/proc/self/cgroup`. sysinfo reads only the root group's
/// limit before version 0.39, and that version needs a newer Rust than this crate does.
fn own_cgroup_limit(groups: &str, mount: &Path) -> Option<u64> {
    let limit = |line: &str| {
        let (folder, file, group) = match line.split_once(':')?.1.split_once(":/")? {
            ("", group) => ("", "memory.max", group),
            ("memory", group) => ("memory", "memory.limit_in_bytes", group),
            _ => return None,
        };
        let read = |group| {
            fs::read_to_string(mount.join(folder).join(group).join(file))
                .ok()?
                .trim()
                .parse()
                .ok()
        };
        Path::new(group).ancestors().filter_map(read).min()
    };
    groups.lines().filter_map(limit).min()
}

impl Budget {
    /// Chooses the budget. The default stays below the free memory, because a system is more likely to kill
    /// the program than to refuse an allocation. An explicit size is always honoured, as some systems
    /// report far less than they can give.
    fn new(asked: Option<u64>, total: u64, free: u64) -> Budget {
        let spare = free / 5 * 4;
        let bytes = asked.unwrap_or(USUAL_BUDGET.min(total / 2).min(spare));
        Budget {
            bytes,
            is_all_there_is: bytes >= spare,
        }
    }

    /// Returns advice for a search that ran out of memory. `early` means that the system refused memory
    /// before the budget was used up.
    pub fn advice(self, early: bool) -> String {
        let size = HumanBytes(self.bytes);
        match (early, self.is_all_there_is) {
            (true, _) => format!(
                "The system refused memory before the budget of {size} was used. Free some, or raise a limit such as ulimit -v."
            ),
            (_, true) => {
                format!("The budget was {size}, and this machine reports no more to spare.")
            }
            _ => format!("The budget was {size}. Raise it with --memory."),
        }
    }

    /// Starts the global thread pool. Its size is limited by the cores, as extra threads only wait for each
    /// other, and by the budget, as each thread keeps some scratch memory.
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
    }

    #[test]
    fn a_size_that_was_asked_for_stands_whatever_is_free() {
        let budget = Budget::new(Some(8 * GIB), 16 * GIB, 1 << 20);
        assert_eq!(
            budget.advice(false),
            "The budget was 8.00 GiB, and this machine reports no more to spare."
        );
    }

    #[test]
    fn the_least_limit_above_the_process_is_found_in_either_version_of_cgroups() {
        let mount = std::env::temp_dir().join(format!("lastpeg-cgroup-{}", std::process::id()));
        for (file, limit) in [
            ("slurm/job/step/memory.max", "max\n"),
            ("slurm/job/memory.max", "2000\n"),
            ("slurm/memory.max", "9000\n"),
            ("other/memory.max", "10\n"),
            ("memory/job/memory.limit_in_bytes", "3000\n"),
        ] {
            fs::create_dir_all(mount.join(file).parent().unwrap()).unwrap();
            fs::write(mount.join(file), limit).unwrap();
        }
        let limits = [
            "0::/slurm/job/step\n",
            "5:cpu:/other\n4:memory:/job\n",
            "0::/\n",
            "",
        ]
        .map(|groups| own_cgroup_limit(groups, &mount));
        fs::remove_dir_all(&mount).unwrap();
        assert_eq!(limits, [Some(2000), Some(3000), None, None]);
    }
}
