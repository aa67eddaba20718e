//! Runs a search until it ends or Ctrl-C is pressed, and reports its progress.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use lastpeg_puzzle::{Problem, thousands};
use lastpeg_search::{Options, Outcome, SearchStatus, TaskProgress};

const TICK: Duration = Duration::from_millis(50);
/// The time between lines of progress when standard error is not a terminal.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// Runs the search on the thread pool, so that even a long merge does not delay the response to Ctrl-C.
pub fn run(problem: Problem, options: Options) -> (SearchStatus, Outcome) {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    // If this fails, Ctrl-C just ends the program.
    _ = signal_hook::flag::register(signal_hook::consts::SIGINT, is_interrupted.clone());
    let (sender, news) = mpsc::channel();
    rayon::spawn(move || {
        let mut search = lastpeg_search::start(problem, options);
        while sender
            .send((search.status().clone(), search.task_progress()))
            .is_ok()
            && search.outcome().is_none()
        {
            search.advance();
        }
    });

    let (spinner, mut logged) = (ProgressBar::new_spinner(), Instant::now());
    spinner.set_style(ProgressStyle::with_template("{spinner} {msg}").expect("it is well formed"));
    let (mut status, mut task_progress) = (SearchStatus::default(), None);
    let outcome = loop {
        match news.recv_timeout(TICK) {
            Ok(latest) => (status, task_progress) = latest,
            Err(error) => assert_eq!(error, mpsc::RecvTimeoutError::Timeout),
        }
        if let Some(outcome) = &status.outcome {
            break outcome.clone();
        } else if is_interrupted.load(Ordering::Relaxed) {
            break Outcome::of_stopped(&status.progress, status.solution.clone());
        } else if io::stderr().is_terminal() {
            spinner.set_message(in_words(&status, task_progress));
            spinner.tick();
        } else if logged.elapsed() > LOG_INTERVAL {
            _ = writeln!(io::stderr(), "{}", in_words(&status, task_progress));
            logged = Instant::now();
        }
    };
    spinner.finish_and_clear();
    (status, outcome)
}

fn in_words(
    SearchStatus { progress, .. }: &SearchStatus,
    task_progress: Option<TaskProgress>,
) -> String {
    let nodes = || format!("Nodes expanded: {}", thousands(progress.expanded));
    let work = task_progress.map_or_else(nodes, |task_progress| task_progress.to_string());
    format!("So far {}. {work}", progress.bounds_in_words())
}
