//! The race: a map for each search, and the controls that they share.

use gloo_timers::callback::Timeout;
use lastpeg_drawing::Overlay;
use lastpeg_models::SearchSettings;
use lastpeg_models::compare::Race;
use lastpeg_models::map::{Camera, MapScene, what_a_dot_is};
use lastpeg_puzzle::{counted, thousands};
use lastpeg_search::Outcome;
use leptos::prelude::*;

use super::results::idea;
use crate::site::board::mini_board;
use crate::site::clock::Clock;
use crate::site::map::{MapView, SceneSource};
use crate::site::solver::Solver;
use crate::site::ui::{Button, Notice, Severity, When, action, live, memo};

/// Workers are terminated after being idle for this long, if their searches are quick to run again.
const IDLE_MILLIS: u32 = 2000;

/// Joins a [`Race`] to its workers and its clock.
#[derive(Clone, Copy)]
pub struct RaceHandle {
    pub race: RwSignal<Race>,
    connections: StoredValue<RaceConnections, LocalStorage>,
}

#[derive(Default)]
struct RaceConnections {
    /// The worker of each lane, started at the lane's first request.
    solvers: Vec<Option<Solver>>,
    clock: Option<Clock>,
    idling: Option<Timeout>,
}

impl RaceHandle {
    /// Starts a new race whenever the searches change.
    pub fn new(searches: Signal<Vec<SearchSettings>>) -> RaceHandle {
        let handle = RaceHandle {
            race: RwSignal::new(Race::new(&searches.get_untracked())),
            connections: StoredValue::new_local(RaceConnections::default()),
        };
        Effect::new(move || {
            let searches = searches.get();
            handle.connections.set_value(RaceConnections::default());
            handle.act(|race| *race = Race::new(&searches));
        });
        handle
    }

    fn act(self, change: impl FnOnce(&mut Race)) {
        if let Some(mut race) = self.race.try_write() {
            change(&mut race);
            self.serve(&mut race);
        }
    }

    /// Sends the race's pending requests, and starts or stops its workers and its clock as needed.
    fn serve(self, race: &mut Race) {
        let connections = &mut *self.connections.write_value();
        connections.solvers.resize(race.lanes.len(), None);
        if race.failure.is_some() {
            connections.solvers.fill(None);
        }
        for (lane, request) in race.requests() {
            let fail = move |failure| self.act(|race| race.fail(format!("{failure}")));
            let solver = connections.solvers[lane].get_or_insert_with(|| Solver::new(fail));
            solver.ask(request, move |reply| {
                self.act(|race| race.on_reply(lane, reply))
            });
        }
        if race.is_playing != connections.clock.is_some() {
            let tick = move |seconds| self.act(|race| race.tick(seconds));
            connections.clock = race.is_playing.then(|| Clock::start(tick));
        }
        let end_workers = move || {
            self.connections.write_value().solvers.clear();
            self.race.write_untracked().forget_workers();
        };
        connections.idling = race
            .can_spare_workers()
            .then(|| Timeout::new(IDLE_MILLIS, end_workers));
    }

    fn signal<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&Race) -> T + Send + Sync + 'static,
    ) -> Signal<T> {
        memo(move || of(&self.race.read()))
    }
}

#[component]
pub fn RaceView(handle: RaceHandle) -> impl IntoView {
    let camera = RwSignal::new(Camera::default());
    let searches = handle.signal(|race| {
        race.lanes
            .iter()
            .map(|lane| lane.search_settings)
            .collect::<Vec<_>>()
    });
    let lanes = move || {
        let lane = |(number, search_settings)| {
            untrack(|| view! { <LaneView handle number search_settings camera /> })
        };
        searches
            .get()
            .into_iter()
            .enumerate()
            .map(lane)
            .collect_view()
    };
    let failure = handle.signal(|race| race.failure.clone());
    let position = handle.signal(Race::position);
    let slide = move |event| {
        let expansions = event_target_value(&event).parse().unwrap_or(0);
        handle.act(|race| race.go_to(expansions));
    };
    let action_words = handle.signal(|race| match race.is_playing {
        true => "Pause",
        false => "Play",
    });
    let note = handle.signal(|race| {
        let dots = (0..race.lanes.len())
            .find_map(|lane| race.scene(lane))
            .map(what_a_dot_is);
        dots.filter(|_| {
            race.lanes
                .iter()
                .all(|lane| lane.search_settings.is_small())
        })
    });
    view! {
        <section class="race" class:is-opening=handle.signal(Race::is_opening) aria-label="The race" data-seeking=handle.signal(|race| race.is_busy().to_string())>
            <div class="lanes" style=memo(move || format!("--lanes:{}", searches.read().len()))>{live(lanes)}</div>
            <div class="race-controls">
                <Button class="primary" on_press=action(move || handle.act(Race::toggle_play))>{action_words}</Button>
                <input
                    type="range"
                    aria-label="Timeline"
                    max=memo(move || position.get().1.to_string())
                    aria-valuetext=memo(move || format!("{} expansions each", thousands(position.get().0)))
                    prop:value=move || position.get().0.to_string()
                    on:input=slide
                />
                <p><b data-stat="race-position">{memo(move || thousands(position.get().0))}</b> " turns, of one node each"</p>
                <p class="muted">{note}</p>
            </div>
            <When shown=memo(move || failure.read().is_some())>
                <Notice severity=Severity::Error text=memo(move || failure.get().unwrap_or_default())>
                    <Button on_press=action(move || handle.act(|race| race.failure = None))>"Try again"</Button>
                </Notice>
            </When>
        </section>
    }
}

fn status(outcome: Option<&Outcome>) -> String {
    let moves = outcome
        .and_then(Outcome::solution)
        .map(|win| counted(win.moves().len(), "move"));
    match (outcome, moves) {
        (None, _) => String::new(),
        (Some(Outcome::Solved(_)), Some(moves)) => format!("proved {moves}"),
        (Some(Outcome::Found(_)), Some(moves)) => format!("found {moves}"),
        (Some(Outcome::Unsolvable(_)), _) => "unsolvable".into(),
        (
            Some(Outcome::GaveUp {
                out_of_nodes: true, ..
            }),
            _,
        ) => "at its node limit".into(),
        _ => "out of memory".into(),
    }
}

#[component]
fn LaneView(
    handle: RaceHandle,
    number: usize,
    search_settings: SearchSettings,
    camera: RwSignal<Camera>,
) -> impl IntoView {
    let variant = search_settings.options.variant();
    let key = handle.signal(move |race| {
        race.scene(number)
            .map(|scene| (scene.frame.step, scene.settings))
    });
    let source = SceneSource::new(move |lend| {
        key.with(|_| ());
        handle.race.read_untracked().scene(number).map(lend);
    });
    let count =
        move |of: fn(MapScene) -> u64| memo(move || source.with(of).map_or("–".into(), thousands));
    let expanded = count(|scene| scene.frame.progress.expanded);
    let held = count(|scene| {
        let path = scene.frame.path_length(scene.projection.problem);
        scene
            .frame
            .progress
            .nodes_held(scene.options.variant().node_storage(), path)
    });
    let status =
        handle.signal(move |race| status(race.lanes.get(number).and_then(|lane| lane.outcome())));
    let is_unfinished = handle.signal(move |race| {
        let outcome = race.lanes.get(number).and_then(|lane| lane.outcome());
        outcome.is_some_and(Outcome::is_unfinished)
    });
    let chosen = memo(move || {
        source.with(|scene| {
            let position = scene.settings.chosen?;
            let turn = scene
                .explored
                .status(position)
                .expansion_number(&scene.frame.progress);
            Some((scene.projection.packing.unpack(position), turn))
        })?
    });
    let go_to_turn = action(move || {
        if let Some((_, Some(turn))) = chosen.get_untracked() {
            handle.act(|race| race.go_to(turn));
        }
    });
    let chosen_board = move || {
        let (pegs, turn) = chosen.get()?;
        let words = match turn {
            Some(turn) => view! { <Button on_press=go_to_turn>{format!("Go to turn {}", thousands(turn))}</Button> }.into_any(),
            None => view! { <p>"not expanded"</p> }.into_any(),
        };
        Some(
            view! { <div class="lane-chosen">{mini_board(search_settings.problem.board(), pegs, &Overlay::default())}{words}</div> },
        )
    };
    let is_sample = memo(move || {
        source
            .with(|scene| scene.explored.sampling())
            .filter(|&sampling| sampling > 1)
    });
    view! {
        <div class="lane" data-lane=variant.name()>
            <div class="lane-heading">
                <h2>{variant.title()}</h2>
                <p class="lane-counts">
                    <b data-stat="race-expanded">{expanded}</b> " expanded, " <b data-stat="race-held">{held}</b> " in memory"
                </p>
                <p class="lane-idea">{idea(search_settings.options)}</p>
                <p class="lane-standing" class:is-unfinished=is_unfinished>{status}</p>
            </div>
            <MapView
                source
                camera
                label=format!("Map of {}", variant.title())
                is_playing=handle.signal(|race| race.is_playing)
                on_choose=Callback::new(move |dot| handle.act(|race| {
                    race.is_playing &= Option::is_none(&dot);
                    race.chosen = dot;
                }))
                on_follow=go_to_turn
            />
            <When shown=handle.signal(|race| !race.has_started())><p class="lane-waiting">"Press Play to start the race."</p></When>
            <p class="lane-sample">{memo(move || is_sample.get().map(|sampling| format!("A sample: one dot for {sampling} positions")))}</p>
            {live(chosen_board)}
        </div>
    }
}
