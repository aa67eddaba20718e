//! The practice page's components: the form for a seed word, and the worksheet generated from it.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_links::{Destination, Key, Query, Route, WatchLink};
use lastpeg_models::SearchSettings;
use lastpeg_models::practice::{Marking, score};
use lastpeg_practice::{Practice, Seed, WorkedAnswer};
use lastpeg_puzzle::Problem;
use lastpeg_worker::{Reply, Request};
use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use leptos_router::hooks::use_url;

use crate::site::board::MiniBoard;
use crate::site::navigation::use_query_writer;
use crate::site::solver::Solver;
use crate::site::storage::resume::{self, Lifetime};
use crate::site::ui::{Button, Notice, Severity, action, live, memo};
use crate::site::urls::{href, query_of};

#[component]
pub fn PracticePage() -> impl IntoView {
    let (url, query_writer, field) = (use_url(), use_query_writer(), NodeRef::<Input>::new());
    let word = memo(move || query_of(&url.read()).get(Key::Seed).map(str::to_owned));
    let (sheet, retry) = (
        RwSignal::new(None::<Result<(Seed, Practice), String>>),
        Trigger::new(),
    );
    let solver = StoredValue::new_local(None::<Solver>);
    Effect::new(move || {
        retry.track();
        let seed = word.get().map(|word| Seed::new(&word));
        sheet.set(seed.clone().and_then(Result::err).map(Err));
        solver.set_value(seed.and_then(Result::ok).map(|seed| {
            let started = Solver::new(move |failure| sheet.set(Some(Err(failure.to_string()))));
            started.ask(Request::Practice(seed.clone()), move |reply| {
                if let Reply::Practice(practice) = reply {
                    sheet.set(Some(Ok((seed.clone(), practice))));
                }
            });
            started
        }));
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = field.get_untracked().map(|field| field.value());
        match typed == word.get_untracked() {
            true => retry.notify(),
            false => drop(query_writer.write(Query::default().with_any(Key::Seed, typed), false)),
        }
    };
    let shown = move || match sheet.get() {
        Some(Ok((seed, practice))) => view! { <Sheet seed practice /> }.into_any(),
        Some(Err(text)) => view! { <Notice severity=Severity::Error text /> }.into_any(),
        None => word
            .get()
            .map(|_| view! { <p class="muted" role="status">"Making your problem…"</p> })
            .into_any(),
    };
    view! {
        <div class="practice">
            <h1>"Search exercises"</h1>
            <p class="for-screen">
                "Any word gives you a small problem of your own, to trace with pencil and paper. "
                <a href=href(Route::Course)>"The course"</a>
                " explains the searches; here h is simpler. This is practice, and no secure exam: anyone with the word can get the answers."
            </p>
            <form class="row for-screen" on:submit=submit>
                <input
                    aria-label="Your word"
                    placeholder="A word, or a student number"
                    autocomplete="off"
                    autocapitalize="off"
                    required
                    node_ref=field
                    prop:value=memo(move || word.get().unwrap_or_default())
                />
                <button class=memo(move || if word.read().is_some() { "" } else { "primary" })>"Get my problem"</button>
            </form>
            {live(shown)}
        </div>
    }
}

#[component]
fn Sheet(seed: Seed, practice: Practice) -> impl IntoView {
    let Practice { problem, answers } = practice;
    let (typed, markings) = (
        RwSignal::new(vec![String::new(); answers.len()]),
        RwSignal::new(Vec::new()),
    );
    let read = |text: &str| {
        Some(text.split('\n').map(str::to_owned).collect::<Vec<_>>())
            .filter(|all| all.len() == Practice::QUESTIONS.len())
    };
    resume::keep_as(
        typed,
        Lifetime::Tab,
        format!("practice.{}", seed.word()),
        |typed| typed.join("\n"),
        read,
    );
    let mark = move |event: SubmitEvent| {
        event.prevent_default();
        markings.set(
            typed
                .read_untracked()
                .iter()
                .zip(&answers)
                .map(|(typed, worked)| Marking::of(typed, worked))
                .collect(),
        );
    };
    let question = move |(place, (_, words)): (usize, (&str, &'static str))| {
        view! {
            <li>
                <label>
                    <span>{words}</span>
                    <input
                        inputmode="numeric"
                        autocomplete="off"
                        prop:value=memo(move || typed.read()[place].clone())
                        on:input=move |event| typed.write()[place] = event_target_value(&event)
                    />
                </label>
                {live(move || markings.read().get(place).cloned().map(|marking| remark(problem, marking)))}
            </li>
        }
    };
    let overlay = Overlay::default()
        .goal(problem.finish())
        .ring(problem.board().corners, Tone::D)
        .names();
    view! {
        <form class="sheet" on:submit=mark>
            <div class="sheet-problem">
                <h2>{format!("The problem for “{}”", seed.word())}</h2>
                <MiniBoard board=problem.board_id() pegs=problem.start() overlay label=format!("Pegs on {}", problem.start()) />
                <p>{format!("Leave one peg, on {}. {}", problem.finish(), Practice::RULES)}</p>
            </div>
            <div>
                <ol>{Practice::QUESTIONS.into_iter().enumerate().map(question).collect_view()}</ol>
                <div class="row for-screen">
                    <button class="primary">"Mark my answers"</button>
                    <Button on_press=action(|| _ = window().print())>"Print"</Button>
                </div>
                <p role="status">{memo(move || score(&markings.read()))}</p>
            </div>
        </form>
    }
}

fn remark(problem: Problem, marking: Marking) -> AnyView {
    let (
        class,
        verdict,
        WorkedAnswer {
            explanation,
            variant,
            step,
            ..
        },
    ) = match marking {
        Marking::NotTried => return ().into_any(),
        Marking::NotANumber => {
            return view! { <p class="notice warning">"Give a whole number, in digits."</p> }
                .into_any();
        }
        Marking::Right(worked) => ("notice success", "Right. ".into(), worked),
        Marking::Wrong(worked) => ("notice error", format!("It is {}. ", worked.value), worked),
    };
    let mut search_settings = SearchSettings::of(problem).with_variant(variant);
    search_settings = search_settings.with_switches_of(Practice::options(variant));
    let step = Destination::Step {
        step,
        iteration: None,
        version: Some(variant.trace_version()),
    };
    view! {
        <p class=class>
            <b>{verdict}</b>{explanation + " "}
            <a class="for-screen" href=href(WatchLink::Run(search_settings.link(), step))>"Watch it"</a>
        </p>
    }
    .into_any()
}
