//! Decides which panels are shown.

use lastpeg_course::{Count, Picture};
use lastpeg_links::View;
use lastpeg_search::{Event, NodeStorage, Outcome, Refutation};
use lastpeg_theory::Colouring;

use super::{Motion, Panel, Readout, Speed, State, Topic};

pub fn shows(state: &State, panel: Panel) -> bool {
    if state.lesson.place().is_some() {
        return match panel {
            Panel::Code => !state.is_at_stop(),
            Panel::Bounds => has_count(state, Count::Bounds),
            Panel::Readouts => has_count(state, Count::Expanded) || has_count(state, Count::Held),
            _ => false,
        };
    }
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
    has_content && (state.view == View::Full || is_on_main_screen || is_needed(state, panel))
}

fn has_count(state: &State, count: Count) -> bool {
    let picture = state.lesson.stop().map(|stop| stop.picture);
    matches!(picture, Some(Picture::Map(map)) if map.counts.contains(&count))
}

/// Returns whether a readout is visible. A stop of the course shows only those that it speaks of.
pub fn shows_readout(state: &State, readout: Readout) -> bool {
    match readout {
        _ if state.lesson.place().is_none() => true,
        Readout::Expanded => has_count(state, Count::Expanded),
        Readout::Held => has_count(state, Count::Held),
        _ => matches!(readout, Readout::Proved | Readout::Best),
    }
}

/// Returns whether the text on screen refers to this panel. A panel of cards then moves from the More
/// section to the main screen.
pub fn is_needed(state: &State, panel: Panel) -> bool {
    let explains = state.lesson.open_topic() == Some(Topic::Cut)
        || state.event().and_then(colouring_shown).is_some();
    panel == Panel::Children && explains
}

/// Returns the panel's `data-panel` attribute, which says whether it is hidden, zoomed, highlighted
/// ("spot") or simply shown.
pub fn role_of(state: &State, panel: Panel) -> &'static str {
    match panel {
        _ if !shows(state, panel) => "hidden",
        _ if state.zoomed == Some(panel) => "zoomed",
        Panel::Children if state.lesson.open_topic() == Some(Topic::Cut) => "spot",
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
