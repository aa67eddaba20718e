//! A figure of the three tests that can prove a position dead, for a position that the reader edits.

use lastpeg_figures::PRUNE_TESTS;
use lastpeg_puzzle::Problem;
use leptos::prelude::*;

use crate::site::figures::shared::{RemarkKind, editable, remark};

pub fn figure(problem: Problem) -> AnyView {
    let pegs = RwSignal::new(problem.start());
    let objections = Memo::new(move |_| PRUNE_TESTS.map(|(_, test)| test(problem, pegs.get())));
    let first = move || objections.get().into_iter().flatten().next();
    let overlay = Signal::derive(move || first().map(|it| it.overlay).unwrap_or_default());
    let said = Signal::derive(move || match first() {
        Some(objection) => (RemarkKind::Bad, objection.words),
        None if pegs.get() == problem.finish().holes() => {
            (RemarkKind::Good, "This is the goal itself.".into())
        }
        None => (
            RemarkKind::Plain,
            "No test objects, so this position must be searched.".into(),
        ),
    });
    let results = PRUNE_TESTS.iter().enumerate().map(|(place, &(name, _))| {
        let fails = move || objections.read()[place].is_some();
        view! {
            <div>
                <dt>{name}</dt>
                <dd class:fails=fails>{move || if fails() { "rules it out" } else { "passes" }}</dd>
            </div>
        }
    });
    view! {
        {editable(problem, pegs, overlay)}
        <div class="figure-side">
            <dl class="figure-tests">{results.collect_view()}</dl>
            {remark(said)}
        </div>
    }
    .into_any()
}
