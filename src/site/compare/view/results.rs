//! Shows the measurements: a bar chart, the findings, and a card for each variant.

use lastpeg_drawing::Tone;
use lastpeg_links::{Section, WatchLink};
use lastpeg_models::compare::findings::{Finding, avoided, effect_of_switches, findings, is_last};
use lastpeg_models::compare::{MOST_STACK_NODES, Measurements};
use lastpeg_models::wording::{memory, percent, tenths};
use lastpeg_puzzle::thousands;
use lastpeg_search::{Iteration, Options, Outcome, Switch, Variant};
use lastpeg_theory::Side;
use lastpeg_worker::Report;
use leptos::prelude::*;

use crate::site::search_choice::unfinished;
use crate::site::ui::{Button, Table, When, live, memo};
use crate::site::urls::href;

fn time(millis: f64) -> String {
    match (millis * 10.0) as u64 {
        short @ ..100 => tenths(short) + " ms",
        long => thousands(long / 10) + " ms",
    }
}

pub fn idea(options: Options) -> &'static str {
    match options.variant() {
        Variant::DepthFirst => "Follows one line to its end, then backs up.",
        Variant::UniformCost => "Takes the fewest moves made, g, first.",
        Variant::Greedy => "Takes the least estimate of moves left, h, first.",
        Variant::AStar => "Takes the least f first: f = moves made + an estimate of moves left.",
        Variant::IdaStar => "Goes depth-first under a rising cutoff on f.",
        Variant::BreadthFirst if options.has(Switch::TypePrune) || options.has(Switch::Pagodas) => {
            "Has no estimate, so it tries all but proven dead ends."
        }
        Variant::BreadthFirst => "Has no estimate of moves left, so it tries everything in turn.",
        Variant::Forward => "Starts again at each higher cutoff on f.",
        Variant::Backward => "Raises a cutoff on f, from the goal.",
        Variant::Bidirectional => "Raises a cutoff from each end, until they meet.",
        Variant::Tuned => "Has one cutoff and a stronger estimate.",
    }
}

fn status(measurements: &Measurements) -> String {
    match measurements.running() {
        Some((_, search_settings)) => format!("Running {}…", search_settings.options.variant().title()),
        None if measurements.link.measured().into_iter().any(|variant| measurements.report(variant).is_some()) => {
            format!("Measured on the {}.", measurements.link.search.problem)
        }
        None if measurements.failure.is_some() => String::new(),
        None => "Nothing starts until you ask. On a full board the weaker searches may take minutes, or use the whole budget.".into(),
    }
}

#[component]
pub fn Results(measurements: RwSignal<Measurements>) -> impl IntoView {
    let summary = move || {
        let item = |Finding { surprise, words }| view! { <li><b>{surprise}</b>{words}</li> };
        let items: Vec<_> = findings(&measurements.read())
            .into_iter()
            .map(item)
            .collect();
        (!items.is_empty()).then(|| view! { <ul>{items}</ul> })
    };
    let card = move |variant| view! { <When shown=memo(move || measurements.read().link.measured().contains(&variant))><Card measurements variant /></When> };
    view! {
        <p class="status muted" role="status">{live(move || status(&measurements.read()))}</p>
        <div class="overview">
            <div>{live(move || bars(&measurements.read()))}</div>
            <div class="findings">{live(summary)}</div>
        </div>
        <div class="runners">{Variant::ALL.into_iter().map(card).collect_view()}</div>
        <p class="muted">
            "Time is measured in this browser. The total includes choosing pagodas and building tables, and a short run is mostly warming up. "
            "Memory is the most that a search's nodes and any pattern database took at once. "
            "Those that go a layer at a time run on a far quicker engine than the rest, so compare their nodes before their times. "
            {format!("With no limit on nodes, depth-first and IDA* give up at {}.", thousands(MOST_STACK_NODES))}
        </p>
        <p class="muted">
            <b>"Position class"</b> " is a parity test made before the search. "
            <b>"Propagation"</b> " prunes against the other side's frontier, not just its root. "
            <b>"Symmetry"</b> " merges mirror images. "
            <b>"Patterns"</b> " is a table of exact costs for part of the board. "
            <b>"In beams"</b> " counts the nodes of the tuned variant's beam searches, which look quickly for a win and are in no iteration. "
            <b>"Patchy h"</b> " is 0 wherever the number of pegs is odd: admissible, but not consistent. "
            <a href=href(Section::Heuristic)>"The terms of h, and the prunes"</a>
        </p>
    }
}

fn iteration_class(report: &Report, iteration: &Iteration) -> String {
    let last = if is_last(report, iteration) {
        " last"
    } else {
        ""
    };
    Tone::of(iteration.side).class().to_owned() + last
}

/// Draws a row for each variant, with a bar for its expansions, split by iteration, and a bar for its
/// memory. Screen readers skip the chart, because the cards give the same numbers.
fn bars(measurements: &Measurements) -> Option<AnyView> {
    let reports = || {
        measurements
            .link
            .measured()
            .into_iter()
            .filter_map(|variant| measurements.report(variant))
    };
    let most_nodes = reports().map(|report| report.progress.expanded).max()?;
    let most_bytes = reports().map(|report| report.progress.peak_bytes()).max()?;
    let piece = |class: String, size, most| view! { <i class=class style=format!("width:{}", percent(size, most)) /> };
    let row = |&variant: &Variant| {
        let (mut pieces, mut total, mut held, mut bytes) =
            (Vec::new(), String::new(), None, String::new());
        if let Some(report) = measurements.report(variant) {
            for iteration in &report.progress.iterations {
                pieces.push(piece(
                    iteration_class(report, iteration),
                    iteration.tally().expanded,
                    most_nodes,
                ));
            }
            let status = match report.outcome {
                None => "so far ",
                Some(Outcome::GaveUp { .. }) => "gave up at ",
                Some(Outcome::Stopped { .. }) => "stopped at ",
                Some(_) => "",
            };
            total = status.to_owned() + &thousands(report.progress.expanded);
            held = Some(piece(
                Tone::Accent.class().into(),
                report.progress.peak_bytes(),
                most_bytes,
            ));
            bytes = memory(report.progress.peak_bytes());
        }
        view! { <span>{variant.title()}</span><div>{pieces}</div><b>{total}</b><div>{held}</div><b>{bytes}</b> }
    };
    let has_stripes = reports().any(|report| {
        report
            .progress
            .iterations
            .iter()
            .any(|each| is_last(report, each))
    });
    let bars = view! {
        <div class="bars" aria-hidden="true">
            <span /><strong>"Nodes expanded"</strong><strong>"Memory"</strong>
            {measurements.link.measured().iter().map(row).collect_view()}
        </div>
        <p class="muted">
            "Both to scale. Nodes are in a part for each iteration: blue forward, orange backward, grey both."
            {has_stripes.then_some(" Striped is the last iteration, whose cutoff is the answer.")}
        </p>
    };
    Some(bars.into_any())
}

#[component]
fn Card(measurements: RwSignal<Measurements>, variant: Variant) -> impl IntoView {
    let title = variant.title();
    let link = memo(move || {
        // `/watch` limits how many nodes can be stepped through, so the link omits a node limit that it
        // would reject.
        let mut search_settings = measurements.read().search_settings(variant);
        search_settings.options.nodes = search_settings
            .options
            .nodes
            .filter(|_| search_settings.options.for_stepping().is_ok());
        href(WatchLink::to(search_settings.link()))
    });
    let lacks_usual = memo(move || {
        let measurements = measurements.read();
        let usual = measurements
            .usual(variant)
            .filter(|_| measurements.running().is_none() && measurements.report(variant).is_some());
        usual.is_some_and(|usual| measurements.report_on(usual).is_none())
    });
    let run_usual = move || {
        measurements.update(|measurements| {
            measurements
                .usual(variant)
                .into_iter()
                .for_each(|usual| measurements.run(usual))
        })
    };
    view! {
        <section class="panel" aria-label=title>
            <div class="runner-heading">
                <h2>{title}</h2>
                <p class="muted">{memo(move || idea(measurements.read().search_settings(variant).options))} " " <a href=link aria-label=format!("Watch {title}")>"Watch"</a></p>
            </div>
            <div class="row">
                <Button idle=memo(move || measurements.read().is_queued(variant)) on_press=move || measurements.update(|measurements| measurements.run(measurements.search_settings(variant)))>"Run"</Button>
                <When shown=lacks_usual><Button on_press=run_usual>"Run with the usual switches"</Button></When>
            </div>
            <div class="result">{live(move || result(&measurements.read(), variant))}</div>
        </section>
    }
}

fn verdict(class: &'static str, words: String) -> AnyView {
    view! { <p class=class>{words}</p> }.into_any()
}

fn result(measurements: &Measurements, variant: Variant) -> AnyView {
    let Some(report) = measurements.report(variant) else {
        let status = if measurements.is_queued(variant) {
            "Waiting…"
        } else {
            "Not run."
        };
        return verdict("verdict muted", status.into());
    };
    let outcome = report.outcome.as_ref();
    let verdict = match (outcome, outcome.and_then(Outcome::moves)) {
        (None, _) => {
            let work = report.task_progress.map_or("So far".into(), |task_progress| task_progress.to_string() + "; so far");
            view! { <p class="verdict muted">"Running…"</p><p class="standing">{format!("{work} {}.", report.progress.bounds_in_words())}</p> }.into_any()
        }
        (_, Some(moves)) => view! { <p class="verdict">"fewest moves " <b data-stat="moves">{moves.to_string()}</b></p> }.into_any(),
        (Some(Outcome::Found(win)), _) => view! { <p class="verdict">"found, not proved " <b data-stat="found">{win.moves().len().to_string()}</b></p> }.into_any(),
        (Some(Outcome::Unsolvable(_)), _) => view! { <p class="verdict"><b>"Unsolvable"</b></p> }.into_any(),
        (Some(outcome), _) => view! { <p class="verdict notice warning">{unfinished(measurements.link.search.problem, outcome)}</p> }.into_any(),
    };
    let totals = [
        ("nodes", "expanded", thousands(report.progress.expanded)),
        ("time", "time", time(report.millis)),
        ("memory", "memory", memory(report.progress.peak_bytes())),
    ];
    let beam_expanded = (report.progress.beam_expanded > 0).then(|| {
        (
            "in beams",
            "scouted",
            thousands(report.progress.beam_expanded),
        )
    });
    let total = |(title, stat, value)| view! { <dt>{title}</dt><dd data-stat=stat>{value}</dd> };
    let millis = outcome.map(|_| (report.millis as u64).to_string());
    view! {
        <div data-variant=variant.name() data-outcome=outcome.map(Outcome::name) data-millis=millis>
            {verdict}
            <dl>{totals.into_iter().chain(beam_expanded).map(total).collect_view()}</dl>
            <p class="effect">{effect_of_switches(measurements, variant)}</p>
            {iterations(report, variant).filter(|_| variant.has_cutoff() || variant == Variant::BreadthFirst)}
        </div>
    }
    .into_any()
}

fn iterations(report: &Report, variant: Variant) -> Option<AnyView> {
    let mut rows = Vec::new();
    for (iteration, &millis) in report
        .progress
        .iterations
        .iter()
        .zip(&report.iteration_millis)
    {
        let (side, arrow) = match iteration.side {
            Some(Side::Forward) => ("forward", "→"),
            Some(Side::Backward) => ("backward", "←"),
            None => ("both sides", "↔"),
        };
        let cells = [
            thousands(iteration.tally().expanded),
            time(millis),
            memory(iteration.peak_bytes),
        ];
        rows.push(view! {
            <tr class=iteration_class(report, iteration)>
                <th scope="row"><span role="img" aria-label=side>{arrow}</span>{format!(" {}", iteration.cutoff)}</th>
                {cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        });
    }
    let avoided = avoided(report).map(|cutoff| {
        view! { <tr class="avoided"><th scope="row">{cutoff.to_string()}</th><td colspan="3">"never run"</td></tr> }
    });
    let (caption, headings) = (
        format!("Iterations of {}", variant.title()),
        &["Cutoff", "Nodes", "Time", "Memory"],
    );
    (!rows.is_empty()).then(|| view! { <Table caption headings>{rows}{avoided}</Table> }.into_any())
}
