//! Controls that edit a [`SearchSettings`]. Each passes the new value to a callback, and the page applies
//! it.

use lastpeg_course::runs::Puzzle;
use lastpeg_links::{course_problem, tiny_problem};
use lastpeg_models::SearchSettings;
use lastpeg_puzzle::{BoardId, Problem, thousands};
use lastpeg_search::{Options, Switch, Weight};
use leptos::prelude::*;

use crate::site::board::ProblemEditor;
use crate::site::ui::{Select, memo};

/// The title of the dialog for [`SetUp`].
pub const SET_UP: &str = "Set up a problem";

/// Returns the problems in the board menu, each as (name, title, problem).
fn named_problems() -> impl Iterator<Item = (&'static str, &'static str, Problem)> {
    let standard = BoardId::NAMED.map(|id| {
        (
            id.name().unwrap_or_default(),
            id.title(),
            Problem::standard(id),
        )
    });
    endgames().into_iter().chain(standard)
}

fn endgames() -> [(&'static str, &'static str, Problem); 4] {
    [
        ("course", "Small endgame", course_problem()),
        ("tiny", "Tiny endgame", tiny_problem()),
        ("first", "Course’s first puzzle", Puzzle::First.problem()),
        ("second", "Course’s second puzzle", Puzzle::Second.problem()),
    ]
}

/// Returns the problem's name for use in a title, such as "the English board" or "the small endgame".
pub fn problem_title(problem: Problem) -> String {
    let board = problem.board_id().full_title();
    match endgames().into_iter().find(|each| each.2 == problem) {
        Some((_, title, _)) => format!("the {}", title.to_lowercase()),
        None if problem.is_standard() && board.to_lowercase().contains("triangle") => {
            format!("the {}-hole triangle", problem.board().holes.len())
        }
        None if problem.is_standard() => format!("the {board}").replace("Drawn", "drawn"),
        None => format!("the {problem}").replace("Drawn", "drawn"),
    }
}

#[component]
pub fn ProblemSelect(
    search_settings: Signal<SearchSettings>,
    choose: Callback<SearchSettings>,
) -> impl IntoView {
    let chosen = memo(move || {
        let named = named_problems().find(|each| each.2 == search_settings.get().problem);
        named.map_or(String::new(), |each| each.0.to_owned())
    });
    let options = memo(move || {
        let named = named_problems().map(|(name, title, _)| (name.to_owned(), title.to_owned()));
        let own = chosen
            .read()
            .is_empty()
            .then(|| (String::new(), search_settings.get().problem.to_string()));
        named.chain(own).collect::<Vec<_>>()
    });
    let on_choose = Callback::new(move |name: String| {
        if let Some((.., problem)) = named_problems().find(|each| each.0 == name) {
            choose.run(SearchSettings {
                problem,
                ..search_settings.get_untracked()
            });
        }
    });
    view! { <Select label="Board" options chosen on_choose /> }
}

#[component]
pub fn SetUp(search_settings: SearchSettings, choose: Callback<SearchSettings>) -> impl IntoView {
    let accept = Callback::new(move |problem| {
        choose.run(SearchSettings {
            problem,
            ..search_settings
        })
    });
    view! { <ProblemEditor problem=search_settings.problem accept="Use this problem" on_choose=accept /> }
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
        Switch::Patchy => "Patchy h (A*, IDA*)",
    }
}

#[component]
pub fn SwitchBoxes(
    /// Returns whether a switch is on, or `None` if it does not apply to the search.
    setting: Callback<Switch, Option<bool>>,
    flip: Callback<Switch>,
) -> impl IntoView {
    let checkbox = move |&switch: &Switch| {
        view! {
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || setting.run(switch) == Some(true)
                    disabled=move || setting.run(switch).is_none()
                    on:change=move |_| flip.run(switch)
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
            &[
                Switch::Propagation,
                Switch::Symmetry,
                Switch::Patterns,
                Switch::Patchy,
            ],
        ),
    ];
    let family = |(legend, switches): (&'static str, &[Switch])| {
        view! { <fieldset><legend>{legend}</legend>{switches.iter().map(checkbox).collect_view()}</fieldset> }
    };
    view! { <div class="switches">{families.into_iter().map(family).collect_view()}</div> }
}

/// Builds a menu of the `usual` values, plus the current value if it is not among them.
fn among(
    label: &'static str,
    usual: &'static [&str],
    current: Signal<String>,
    title: fn(&str) -> String,
    on_choose: Callback<String>,
) -> AnyView {
    let options = memo(move || {
        let own = Some(current.get()).filter(|value| !usual.contains(&&**value));
        let values = usual.iter().map(|&value| value.to_owned()).chain(own);
        values
            .map(|value| (value.clone(), title(&value)))
            .collect::<Vec<_>>()
    });
    view! { <Select label options chosen=current on_choose /> }.into_any()
}

/// The menus for the memory budget and the node limit.
#[component]
pub fn LimitSelects(
    search_settings: Signal<SearchSettings>,
    choose: Callback<SearchSettings>,
    node_limits: &'static [&'static str],
) -> impl IntoView {
    let changing = |change: fn(&mut Options, Option<u64>)| {
        Callback::new(move |value: String| {
            let mut search_settings = search_settings.get_untracked();
            change(&mut search_settings.options, value.parse().ok());
            choose.run(search_settings);
        })
    };
    let budget = among(
        "Memory budget",
        &["16", "64", "256", "1024", "2048"],
        memo(move || (search_settings.get().options.memory >> 20).to_string()),
        |size| format!("Budget: {size} MiB"),
        changing(|options, size| options.memory = size.map_or(options.memory, |size| size << 20)),
    );
    let nodes = among(
        "Limit on nodes",
        node_limits,
        memo(move || {
            search_settings
                .get()
                .options
                .nodes
                .map_or(String::new(), |most| most.to_string())
        }),
        |most| {
            most.parse()
                .map_or("Nodes: the usual limit".into(), |most| {
                    format!("Nodes: {}", thousands(most))
                })
        },
        changing(|options, most| options.nodes = most),
    );
    (budget, nodes)
}

#[component]
pub fn WeightSelect(weight: Signal<Weight>, choose: Callback<Weight>) -> impl IntoView {
    let on_choose =
        Callback::new(move |value: String| _ = value.parse().map(|weight| choose.run(weight)));
    let current = memo(move || weight.get().to_string());
    among(
        "Weight on h",
        &["0.5", "1", "1.5", "2", "3", "5"],
        current,
        |weight| format!("Weight on h: {weight}"),
        on_choose,
    )
}
