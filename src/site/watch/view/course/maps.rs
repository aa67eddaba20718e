//! The course's pictures that are made of maps.

use lastpeg_course::StateGraph;
use lastpeg_course::runs::{CourseRun, Puzzle};
use lastpeg_drawing::Tone;
use lastpeg_kernel::Packing;
use lastpeg_links::{ToQuery, WatchLink};
use lastpeg_map::ExploredNodes;
use lastpeg_models::SearchSettings;
use lastpeg_models::course::{map_key, map_marks};
use lastpeg_models::map::{Camera, Labelling, MapScene, SceneSettings};
use lastpeg_models::watch::{Command, Guess, Motion, State, course};
use lastpeg_puzzle::{counted, thousands};
use lastpeg_replay::Goto;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::site::map::{DrawLayer, MapView, SceneSource};
use crate::site::ui::{live, memo};
use crate::site::watch::view::Watch;
use crate::site::watch::view::inputs::clicks::clicked_value;

fn still_map(watch: Watch, source: SceneSource, marks: Option<Box<DrawLayer>>) -> AnyView {
    let (camera, is_playing) = (
        RwSignal::new(Camera::default()),
        watch.signal(|state| state.is_playing),
    );
    view! { <MapView source camera is_playing marks /> }.into_any()
}

/// The run's own map, with what the stop points at.
#[component]
pub fn StopMap(watch: Watch) -> impl IntoView {
    let marks: Box<DrawLayer> =
        Box::new(move |scene, viewport| watch.read(|state| map_marks(state, scene, viewport)));
    let choose = move |event: MouseEvent| {
        if let Some(index) = clicked_value(&event, "data-choice") {
            watch.act(|state| course::guess(state, Guess::Chose(index)));
        }
    };
    view! {
        <p class="course-caption map-key">{watch.signal(map_key)}</p>
        <div class="course-map" on:click=choose>{still_map(watch, watch.scene_source(), Some(marks))}</div>
    }
}

/// Returns the source of a small map, which shows the whole run or one iteration of it.
fn small_source(watch: Watch, iteration: Option<u32>, has_lower_band: bool) -> SceneSource {
    let whole = watch.scene_source();
    SceneSource::new(move |lend| {
        whole.with(|scene| {
            let part = iteration.map(|number| scene.explored.of_iteration(number));
            lend(MapScene {
                explored: part.as_ref().unwrap_or(scene.explored),
                settings: SceneSettings {
                    labelling: Labelling::None,
                    hides_numbers: true,
                    has_lower_band: has_lower_band || scene.settings.has_lower_band,
                    ..SceneSettings::default()
                },
                ..scene
            })
        });
    })
}

fn small_maps(maps: Vec<(AnyView, AnyView)>) -> AnyView {
    let class = format!("course-maps of-{}", maps.len());
    let figure =
        |(caption, map)| view! { <figure><figcaption>{caption}</figcaption>{map}</figure> };
    view! { <div class=class>{maps.into_iter().map(figure).collect_view()}</div> }.into_any()
}

/// A small map for each of the run's first `count` iterations. One that has not begun is blank.
#[component]
pub fn IterationMaps(watch: Watch, count: u32) -> impl IntoView {
    let map = |number: u32| {
        let facts = watch.signal(move |state| {
            let iteration = state.iterations().get(number as usize - 1)?;
            let options = state.search_settings.options;
            let title = match (options.variant().only_side(), iteration.side) {
                (None, Some(side)) => format!("{side}, cutoff"),
                _ if options.terms().corners => "cutoff".into(),
                _ => "limit".into(),
            };
            let title = format!("{title} {}", iteration.cutoff);
            let is_running = iteration.next.is_none() && !state.is_at_end();
            let count =
                expansions(iteration.tally().expanded) + if is_running { " so far" } else { "" };
            Some((title, Tone::of(iteration.side), count))
        });
        let caption = move || match facts.get() {
            Some((title, tone, count)) => caption(title, tone, Some(count)),
            None => caption("not yet run".into(), Tone::Muted, None),
        };
        (
            live(caption),
            still_map(watch, small_source(watch, Some(number), false), None),
        )
    };
    small_maps((1..=count).map(map).collect())
}

fn expansions(count: u64) -> String {
    counted(count as usize, "expansion")
}

fn caption(title: String, tone: Tone, count: Option<String>) -> AnyView {
    view! { <b class=tone.class()>{title}</b> " " <span>{count}</span> }.into_any()
}

/// A small map of each run at its end. Each run has a worker of its own until it gets there.
#[component]
pub fn RunMaps(runs: &'static [(&'static str, CourseRun)]) -> impl IntoView {
    let map = |&(title, run): &(&'static str, CourseRun)| {
        let watch = Watch::new(State::new(SearchSettings::linked(&run.link())));
        watch.act(|state| {
            state.follow(&WatchLink::to(run.link()).query());
            state.go(Motion::To(Goto::END));
        });
        let expanded = watch.signal(|state| state.frame.as_ref().map(|end| end.progress.expanded));
        Effect::new(move || {
            if expanded.get().is_some() {
                watch.act(|state| state.commands.push(Command::TerminateWorker));
            }
        });
        let failure = watch.signal(|state| state.failure.clone());
        let tone = Tone::of(run.variant.only_side());
        let caption = move || match failure.get() {
            Some(reason) => view! { <span role="alert">{reason}</span> }.into_any(),
            None => caption(title.into(), tone, expanded.get().map(expansions)),
        };
        let source = small_source(watch, None, run.puzzle == Puzzle::Second);
        (live(caption), still_map(watch, source, None))
    };
    small_maps(runs.iter().map(map).collect())
}

/// The triangle's map, painted by A* with as good an h as the slider says.
#[component]
pub fn SliderMap(watch: Watch) -> impl IntoView {
    let problem = Puzzle::Triangle.problem();
    let graph = StateGraph::of(problem);
    let (optimum, cap) = (graph.optimum(), RwSignal::new(0));
    let expanded = memo(move || {
        let nodes = graph.a_star(cap.get()).expanded.into_iter();
        let packing = Packing::of(problem.board_id());
        nodes
            .map(|node| packing.pack(graph.states[node].0))
            .collect::<Vec<_>>()
    });
    let whole = watch.scene_source();
    let source = SceneSource::new(move |lend| {
        let explored = &ExploredNodes::of_positions(expanded.read().iter().copied());
        whole.with(|scene| {
            (scene.projection.problem == problem).then(|| lend(MapScene { explored, ..scene }))
        });
    });
    let words = memo(move || match cap.get() {
        0 => "h = 0".into(),
        cap if cap == optimum => "The perfect h".into(),
        cap => format!("h sees {} ahead", counted(cap as usize, "move")),
    });
    let slide = move |event| cap.set(event_target_value(&event).parse().unwrap_or(0));
    view! {
        <p class="course-caption map-key">"Unlike the Compare page, this keeps mirror images apart."</p>
        <div class="course-map">{still_map(watch, source, None)}</div>
        <div class="course-slider">
            <p><b>{words}</b> " " <span><b data-stat="expanded">{memo(move || thousands(expanded.read().len() as u64))}</b> " expansions"</span></p>
            <span>"h = 0"</span>
            <input type="range" min="0" max=optimum value="0" aria-label="How good h is" aria-valuetext=words on:input=slide />
            <span>"perfect"</span>
        </div>
    }
}
