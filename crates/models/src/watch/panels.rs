//! Decides which panels are shown.

use lastpeg_links::View;
use lastpeg_search::{Event, NodeStorage, Outcome, Refutation};
use lastpeg_theory::Colouring;

use super::{Motion, Panel, STOPS, Speed, State, Topic};

pub fn shows(state: &State, panel: Panel) -> bool {
    let has_content = match panel {
        Panel::Node | Panel::Children => state.shows_node(),
        Panel::Waiting => {
            state.shows_node()
                && state.search_settings.options.variant().node_storage() != NodeStorage::Layers
        }
        _ => true,
    };
    let is_on_main_screen = !matches!(
        panel,
        Panel::Chart | Panel::Children | Panel::Waiting | Panel::Ledger
    );
    has_content
        && match (state.view, state.lesson.stop()) {
            (View::Full, _) => true,
            _ if !is_on_main_screen => is_needed(state, panel),
            (_, Some(place)) => STOPS[..=place].iter().any(|stop| stop.points_at(panel)),
            _ => true,
        }
}

/// Returns whether the text on screen refers to this panel. A panel of cards then moves from the More
/// section to the main screen.
pub fn is_needed(state: &State, panel: Panel) -> bool {
    let explains = state.lesson.open_topic() == Some(Topic::Cut)
        || state.event().and_then(colouring_shown).is_some();
    state
        .lesson
        .stop()
        .is_some_and(|place| STOPS[place].points_at(panel))
        || panel == Panel::Children && explains
}

/// Returns the panel's `data-panel` attribute, which says whether it is hidden, zoomed, highlighted
/// ("spot" or "also") or simply shown.
pub fn role_of(state: &State, panel: Panel) -> &'static str {
    match state.lesson.stop() {
        _ if !shows(state, panel) => "hidden",
        _ if state.zoomed == Some(panel) => "zoomed",
        Some(place) if STOPS[place].highlight == panel && state.is_at_stop() => "spot",
        Some(place) if STOPS[place].second_highlight == Some(panel) && state.is_at_stop() => "also",
        _ if state.lesson.open_topic() == Some(Topic::Cut) && panel == Panel::Children => "spot",
        _ => "shown",
    }
}

/// Changes the view. The view is part of the address, so this sets `has_moved` even if the step is
/// unchanged.
pub fn set_view(state: &mut State, view: View) {
    (state.view, state.has_moved, state.zoomed) = (view, true, None);
    if view != View::Full {
        state.heuristic_term = None;
        state.choose_column(None);
    }
    if view == View::Film {
        state.end_lesson();
        state.go(Motion::step(0));
        state.breakpoints.clear();
        state.set_speed(Speed::Automatic);
        state.toggle_play();
    }
}

pub fn toggle_zoom(state: &mut State, panel: Panel) {
    state.zoomed = Some(panel).filter(|_| state.zoomed != Some(panel));
}

/// Returns the colouring that proves the problem unsolvable by position class, if this event reports one.
pub fn colouring_shown(event: &Event) -> Option<Colouring> {
    match *event {
        Event::Class { refuted_by } => refuted_by,
        Event::Finish {
            outcome: Outcome::Unsolvable(Refutation::PositionClass(colouring)),
        } => Some(colouring),
        _ => None,
    }
}
