//! Controls that change a [`Subject`]. They report the new one, and leave the rest to the page.

use leptos::prelude::*;

use super::Subject;
use crate::links::tiny_problem;
use crate::puzzle::{BoardId, Problem};
use crate::search::Switch;
use crate::site::board::ProblemEditor;
use crate::site::ui::{Select, memo};

/// The title of the dialog for [`SetUp`].
pub const SET_UP: &str = "Set up a problem";

/// Each with its name and its title.
fn named_problems() -> impl Iterator<Item = (&'static str, &'static str, Problem)> {
    let standard = BoardId::ALL.map(|id| (id.name(), id.title(), Problem::standard(id)));
    [("tiny", "Tiny endgame", tiny_problem())]
        .into_iter()
        .chain(standard)
}

#[component]
pub fn ProblemSelect(subject: Signal<Subject>, choose: Callback<Subject>) -> impl IntoView {
    let chosen = memo(move || {
        let named = named_problems().find(|each| each.2 == subject.get().problem);
        named.map_or(String::new(), |each| each.0.to_owned())
    });
    let options = memo(move || {
        let named = named_problems().map(|(name, title, _)| (name.to_owned(), title.to_owned()));
        let own = chosen
            .read()
            .is_empty()
            .then(|| (String::new(), subject.get().problem.to_string()));
        named.chain(own).collect::<Vec<_>>()
    });
    let on_choose = Callback::new(move |name: String| {
        if let Some((.., problem)) = named_problems().find(|each| each.0 == name) {
            choose.run(Subject {
                problem,
                ..subject.get_untracked()
            });
        }
    });
    view! { <Select label="Board" options chosen on_choose /> }
}

#[component]
pub fn SetUp(subject: Subject, choose: Callback<Subject>) -> impl IntoView {
    let accept = Callback::new(move |problem| choose.run(Subject { problem, ..subject }));
    view! { <ProblemEditor problem=subject.problem action="Use this problem" on_choose=accept /> }
}

fn switch_title(switch: Switch) -> &'static str {
    match switch {
        Switch::Corners => "Corners",
        Switch::PegTypes => "Peg types",
        Switch::Regions => "Regions",
        Switch::PositionClass => "Position class",
        Switch::TypePrune => "Peg-type counts",
        Switch::Pagodas => "Pagodas",
        Switch::Propagation => "Propagation",
        Switch::Symmetry => "Symmetry",
        Switch::Patterns => "Patterns (tuned)",
    }
}

#[component]
pub fn SwitchBoxes(subject: Signal<Subject>, choose: Callback<Subject>) -> impl IntoView {
    let checkbox = move |&switch: &Switch| {
        let flip = move |_| {
            let mut subject = subject.get_untracked();
            subject.options = subject.options.with(switch, !subject.options.has(switch));
            choose.run(subject);
        };
        view! {
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || subject.get().options.has(switch)
                    disabled=move || !switch.applies_to(subject.get().options.variant())
                    on:change=flip
                />
                {switch_title(switch)}
            </label>
        }
    };
    let families: [(&str, &[Switch]); 3] = [
        (
            "Terms of h",
            &[Switch::Corners, Switch::PegTypes, Switch::Regions],
        ),
        (
            "Prunes",
            &[Switch::PositionClass, Switch::TypePrune, Switch::Pagodas],
        ),
        (
            "Also",
            &[Switch::Propagation, Switch::Symmetry, Switch::Patterns],
        ),
    ];
    let family = |(legend, switches): (&'static str, &[Switch])| {
        view! { <fieldset><legend>{legend}</legend>{switches.iter().map(checkbox).collect_view()}</fieldset> }
    };
    view! { <div class="switches">{families.into_iter().map(family).collect_view()}</div> }
}

#[component]
pub fn BudgetSelect(subject: Signal<Subject>, choose: Callback<Subject>) -> impl IntoView {
    const SIZES: [u64; 5] = [16, 64, 256, 1024, 2048];
    let current = move || subject.get().options.memory >> 20;
    let options = memo(move || {
        let sizes = SIZES
            .into_iter()
            .chain(Some(current()).filter(|size| !SIZES.contains(size)));
        sizes
            .map(|size| (size.to_string(), format!("Budget: {size} MiB")))
            .collect::<Vec<_>>()
    });
    let on_choose = Callback::new(move |size: String| {
        let mut subject = subject.get_untracked();
        subject.options.memory = size
            .parse()
            .map_or(subject.options.memory, |size: u64| size << 20);
        choose.run(subject);
    });
    view! { <Select label="Memory budget" options chosen=memo(move || current().to_string()) on_choose /> }
}
