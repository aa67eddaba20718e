//! Writes the text of the ledger, the table with a row for each iteration.

use lastpeg_puzzle::thousands;
use lastpeg_search::{Fate, Iteration, Variant};

use crate::watch::State;
use crate::wording::side_name;

pub fn why_this_side(variant: Variant, iteration: &Iteration) -> String {
    let Some(side) = iteration.side else {
        return "one cutoff".into();
    };
    match (iteration.previous[side], iteration.previous[side.other()]) {
        _ if variant.only_side().is_some() => "the only side".into(),
        (0, _) => "first turn".into(),
        (own, other) if own == other => format!("tie at {}", thousands(own)),
        (own, other) => format!("{} < {}", thousands(own), thousands(other)),
    }
}

/// Returns the ledger as CSV. A field is empty for an infinite cutoff, or for a best cost before any
/// solution is found.
pub fn ledger_csv(state: &State) -> String {
    let mut csv = String::from(
        "iteration,side,cutoff,why,first_step,expanded,frontier,best,generated,passed,peg_type,pagoda,cut,duplicate,kept,cheaper,reopened\r\n",
    );
    for iteration in state.iterations() {
        let tally = iteration.tally();
        let [cutoff, best] = [iteration.cutoff, iteration.best]
            .map(|b| b.finite().map_or(String::new(), |b| b.to_string()));
        csv += &format!(
            "{},{},{cutoff},{},{},{},{},{best},{},{}\r\n",
            iteration.number,
            side_name(iteration.side),
            why_this_side(state.search_settings.options.variant(), iteration).replace(',', ""),
            iteration.first_step,
            tally.expanded,
            tally.frontier,
            tally.fates.generated(),
            Fate::ALL
                .map(|fate| tally.fates[fate].to_string())
                .join(","),
        );
    }
    csv
}
