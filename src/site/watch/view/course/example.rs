//! The small graph whose h the student can change, with its buttons and its verdict.

use lastpeg_course::Check;
use lastpeg_course::example::{Estimates, NAMES};
use lastpeg_models::course::example;
use leptos::prelude::*;

use crate::site::ui::{drawn, live, memo};

#[component]
pub fn ExampleGraph(
    first: Estimates,
    check: Check,
    /// While this holds, the verdict and the buttons are hidden, as they would give the answer away.
    is_predicting: Signal<bool>,
) -> impl IntoView {
    let changed = RwSignal::new(first);
    let shown = memo(move || match is_predicting.get() {
        true => (first, None),
        false => (changed.get(), Some(check)),
    });
    let verdict = move || {
        let estimates = shown.get().0;
        let (passes, words) = match check {
            Check::Admissible => estimates.admissibility(),
            Check::Route => estimates.route(),
            Check::Consistent => estimates.consistency(),
            Check::Order => estimates.order(),
        };
        view! { <p class=if passes { "notice success" } else { "notice failed-check" }>{words}</p> }
    };
    let stepper = |node: usize| {
        let button = |verb: &str, sign: &'static str, by: i32| {
            let change = move |_| changed.set(changed.get_untracked().changed(node, by));
            view! { <button type="button" aria-label=format!("{verb} h at {}", NAMES[node]) on:click=change>{sign}</button> }
        };
        view! { <div><span>{format!("h({})", NAMES[node])}</span>{button("Lower", "−", -1)}{button("Raise", "+", 1)}</div> }
    };
    let drawing = move || shown.with(|&(estimates, check)| example(estimates, check));
    view! {
        <div class="course-svg" {..drawn(drawing)} />
        <div class="course-checks" hidden=is_predicting>
            <div class="steppers">{(0..NAMES.len() - 1).map(stepper).collect_view()}</div>
            <div role="status">{live(verdict)}</div>
        </div>
    }
}
