//! Draws conclusions from the measurements, as sentences for the page.

use std::cmp::Ordering;

use lastpeg_puzzle::{counted, thousands};
use lastpeg_search::{Iteration, Outcome, Variant};
use lastpeg_worker::Report;

use super::measurements::Measurements;
use crate::wording::{memory, nodes, percent};

/// Returns the report if its run proved an answer: an optimal solution, or that there is no solution.
fn settled(report: Option<&Report>) -> Option<&Report> {
    report.filter(|report| {
        matches!(
            report.outcome,
            Some(Outcome::Solved(_) | Outcome::Unsolvable(_))
        )
    })
}

/// Returns the report if its run finished, rather than giving up or being stopped.
fn ended(report: Option<&Report>) -> Option<&Report> {
    report.filter(|report| {
        report
            .outcome
            .as_ref()
            .is_some_and(|outcome| !outcome.is_unfinished())
    })
}

fn fewest_moves(report: &Report) -> Option<usize> {
    report.outcome.as_ref()?.moves()
}

/// Returns whether the iteration's cutoff equals the optimal cost. Such a "last iteration" only has to find
/// a solution, as the lower bound is already proved.
pub fn is_last(report: &Report, iteration: &Iteration) -> bool {
    fewest_moves(report) == Some(iteration.cutoff.0.into())
}

/// Returns the optimal cost if the search proved it without running an iteration at that cutoff.
pub fn avoided(report: &Report) -> Option<usize> {
    let iterations = &report.progress.iterations;
    let below = |moves: &usize| {
        iterations.last().is_some() && iterations.iter().all(|i| usize::from(i.cutoff.0) < *moves)
    };
    fewest_moves(report).filter(below)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// An unexpected result, shown in bold before `words`. It is empty for most findings.
    pub surprise: String,
    pub words: String,
}

impl From<String> for Finding {
    fn from(words: String) -> Finding {
        Finding {
            surprise: String::new(),
            words,
        }
    }
}

pub fn findings(measurements: &Measurements) -> Vec<Finding> {
    let reports: Vec<&Report> = Variant::ALL
        .into_iter()
        .filter_map(|v| settled(measurements.report(v)))
        .collect();
    let mut findings = Vec::new();
    if let [first, rest @ ..] = &reports[..] {
        findings.push(Finding::from(match fewest_moves(first) {
            answer if rest.iter().any(|other| fewest_moves(other) != answer) => {
                "The searches disagree, which is a fault in this program.".into()
            }
            Some(moves) if !rest.is_empty() => {
                format!(
                    "The {} searches that proved an answer agree: the fewest possible is {}.",
                    reports.len(),
                    counted(moves, "move")
                )
            }
            _ => first
                .outcome
                .as_ref()
                .map_or(String::new(), Outcome::to_string),
        }));
    }
    findings.extend(
        unproved_wins(
            measurements,
            reports.first().and_then(|report| fewest_moves(report)),
        )
        .map(Finding::from),
    );
    findings.extend(
        [why_not_a_star(measurements), why_not_ida_star(measurements)]
            .into_iter()
            .flatten()
            .map(Finding::from),
    );
    if let Some(both) =
        settled(measurements.report(Variant::Bidirectional)).filter(|r| r.progress.expanded > 0)
    {
        findings.extend(last_iteration(measurements, both).map(Finding::from));
        findings.extend(
            [Variant::BreadthFirst, Variant::Forward, Variant::Backward]
                .into_iter()
                .filter_map(|rival| duel(measurements, both, rival)),
        );
    }
    let expanded =
        |variant| settled(measurements.report(variant)).map(|report| report.progress.expanded);
    if let (Some(blind), Some(forward)) =
        (expanded(Variant::BreadthFirst), expanded(Variant::Forward))
        && blind < forward
    {
        findings.push("Forward BFIDA* does more than breadth-first here: its repeats cost more than its cuts save.".to_owned().into());
    }
    findings
}

fn unproved_wins(measurements: &Measurements, fewest: Option<usize>) -> Option<String> {
    let found = |variant: Variant| match &measurements.report(variant)?.outcome {
        Some(Outcome::Found(win)) => {
            Some(format!("{} found {}", variant.title(), win.moves().len()))
        }
        _ => None,
    };
    let wins: Vec<String> = Variant::ALL.into_iter().filter_map(found).collect();
    let optimum = fewest.map_or(String::new(), |moves| format!(" The optimum is {moves}."));
    (!wins.is_empty()).then(|| format!("With no proof: {}.{optimum}", wins.join(", ")))
}

fn why_not_a_star(measurements: &Measurements) -> Option<String> {
    let (a_star, forward) = (
        measurements.report(Variant::AStar)?,
        settled(measurements.report(Variant::Forward))?,
    );
    let [own, theirs] = [a_star, forward].map(|report| report.progress.peak_bytes());
    let so_far = if ended(Some(a_star)).is_some() {
        ""
    } else {
        " without finishing"
    };
    if own < theirs && measurements.settings().is_small() {
        return Some("On a problem this small, a layer's fixed costs outweigh its nodes. Choose the English board to see what A* needs.".into());
    }
    (own > 2 * theirs).then(|| {
        format!(
            "Why not A*? It took {}{so_far}, where Forward BFIDA* took {}.",
            memory(own),
            memory(theirs)
        )
    })
}

fn why_not_ida_star(measurements: &Measurements) -> Option<String> {
    let (ida_star, forward) = (
        measurements.report(Variant::IdaStar)?,
        settled(measurements.report(Variant::Forward))?,
    );
    let [own, theirs] = [ida_star, forward].map(|report| report.progress.expanded);
    let so_far = if ended(Some(ida_star)).is_some() {
        ""
    } else {
        " without finishing"
    };
    (own > theirs).then(|| {
        let held = memory(ida_star.progress.peak_bytes());
        format!("Why not IDA*? It took only {held}, but expanded {}{so_far}, where Forward BFIDA* expanded {}.", nodes(own), thousands(theirs))
    })
}

fn last_iteration(measurements: &Measurements, both: &Report) -> Option<String> {
    let moves = fewest_moves(both)?;
    if avoided(both).is_none() {
        return Some(format!(
            "Here bidirectional search had to begin the last iteration, at cutoff {moves}, so it did not avoid it."
        ));
    }
    let mut words = format!(
        "Bidirectional search never ran the last iteration, at cutoff {moves}: a meeting had already found a solution that short."
    );
    if let Some(forward) = settled(measurements.report(Variant::Forward)) {
        let last = forward.progress.iterations.last()?.tally().expanded;
        let share = percent(last, forward.progress.expanded);
        words += &format!(
            " That iteration cost the forward search {}, {share} of its work.",
            nodes(last)
        );
    }
    Some(words)
}

fn duel(measurements: &Measurements, both: &Report, rival: Variant) -> Option<Finding> {
    let (own, name) = (both.progress.expanded, rival.title());
    let theirs = settled(measurements.report(rival))?.progress.expanded;
    let counts = format!(": {} against {}.", nodes(own), thousands(theirs));
    Some(match own.cmp(&theirs) {
        Ordering::Less => format!("Bidirectional beats {name}{counts}").into(),
        Ordering::Equal => format!("Bidirectional ties with {name}{counts}").into(),
        Ordering::Greater => Finding {
            surprise: format!("Bidirectional loses to {name}"),
            words: counts,
        },
    })
}

/// Returns a sentence that compares a variant's expansions with those under its default switches. Both runs
/// must have finished.
pub fn effect_of_switches(measurements: &Measurements, variant: Variant) -> Option<String> {
    let (search_settings, usual) = (
        measurements.search_settings(variant),
        measurements.usual(variant)?,
    );
    let [now, before] = [search_settings, usual]
        .map(|each| ended(measurements.report_on(each)).map(|r| r.progress.expanded));
    let (now, before) = (now?, before?);
    let share = match now.cmp(&before) {
        Ordering::Equal => "The same as".into(),
        _ => format!("{} of", percent(now, before)),
    };
    Some(format!(
        "{share} the {} with the usual switches.",
        nodes(before)
    ))
}
