//! The film view: the map alone, with a caption at each key event. At the end the solution plays on a large
//! board.

use std::time::Duration;

use lastpeg_drawing::Tone;
use lastpeg_links::{View, WatchLink};
use lastpeg_models::SearchSettings;
use lastpeg_models::map::{Camera, what_a_dot_is};
use lastpeg_models::watch::mapping;
use lastpeg_models::watch::{Caption, Command, Motion, State, caption};
use lastpeg_puzzle::thousands;
use lastpeg_replay::Goto;
use lastpeg_worker::Report;
use leptos::prelude::*;

use super::{RunEnding, Watch};
use crate::site::device::prefers_reduced_motion;
use crate::site::map::MapView;
use crate::site::ui::{When, live, memo};

/// The length of the animation in `style/watch/film.css` that joins the solution's two halves. The board appears
/// after it.
const JOINING: Duration = Duration::from_millis(2800);

#[component]
pub fn Film(watch: Watch) -> impl IntoView {
    let has_solution = watch.signal(|state| state.solution().is_some());
    let has_joined = RwSignal::new(false);
    Effect::new(move || {
        has_joined.set(false);
        let wait = if prefers_reduced_motion() {
            Duration::ZERO
        } else {
            JOINING
        };
        if has_solution.get()
            && let Ok(timer) = set_timeout_with_handle(move || has_joined.set(true), wait)
        {
            on_cleanup(move || timer.clear());
        }
    });
    let class = memo(move || match (has_solution.get(), has_joined.get()) {
        (false, _) => "film",
        (true, false) => "film is-joining",
        (true, true) => "film has-joined",
    });
    let caption = watch.signal(|state| {
        state
            .frame
            .as_ref()
            .map(|frame| caption(state.search_settings, frame))
    });
    let words = move || {
        caption.get().map(|Caption { headline, detail, side }| {
            let class = side.map(|side| Tone::of(side).class());
            view! { <p class=format!("headline {}", class.unwrap_or_default())>{headline}</p> " " <p>{detail}</p> }
        })
    };
    let expanded =
        watch.signal(|state| thousands(state.progress().map_or(0, |progress| progress.expanded)));
    view! {
        <div class=class>
            <div class="film-notes">
                <p>{watch.signal(|state| mapping::scene(state).map(what_a_dot_is))}</p>
                <p class="film-count"><b data-stat="expanded">{expanded}</b> " expanded"</p>
            </div>
            <div class="film-picture">
                <MapView source=watch.scene_source() camera=RwSignal::new(Camera::default()) is_playing=watch.signal(|state| state.is_playing) />
                <When shown=memo(move || has_joined.get())><RunEnding watch /></When>
            </div>
            <div class="film-caption" data-stat="caption">{live(words)}</div>
        </div>
    }
}

/// The film at three times its pace and with no controls, for a figure in another page.
#[component]
pub fn ShortFilm(
    search_settings: SearchSettings,
    /// Receives the search's report at each step shown, or the error if the worker fails.
    on_news: Callback<Result<Report, String>>,
) -> impl IntoView {
    let watch = Watch::new(State::new(search_settings));
    watch.act(|state| {
        state.follow(&WatchLink::to(search_settings.link()).seen_as(View::Film));
        state.playback.speed_factor = 3.0;
        match prefers_reduced_motion() {
            true => state.go(Motion::To(Goto::END)),
            false => state.toggle_play(),
        }
    });
    let news = memo(move || {
        watch.read_throttled(|state| {
            state
                .failure
                .clone()
                .map(Err)
                .or(state.frame.as_ref().map(Report::at).map(Ok))
        })
    });
    Effect::new(move || {
        news.get().into_iter().for_each(|news| on_news.run(news));
        // A short film cannot step back, so its worker is terminated at the end to free the memory.
        if watch.peek(State::is_at_end) {
            watch.act(|state| state.commands.push(Command::TerminateWorker));
        }
    });
    view! { <Film watch /> }
}
