//! Builds the map's scene from the page's state, and handles the choice of a dot.

use lastpeg_course::{Choice, Picture, Stop};
use lastpeg_kernel::Packed;
use lastpeg_links::View;
use lastpeg_replay::Goto;
use lastpeg_theory::Side;

use super::{Motion, State, Topic};
use crate::map::{Labelling, MapScene, SceneSettings};

pub fn scene(state: &State) -> Option<MapScene<'_>> {
    let variant = state.search_settings.options.variant();
    let settings = SceneSettings {
        has_detail: !state.is_too_fast_to_follow() && state.view != View::Film,
        has_lower_band: variant.only_side() != Some(Side::Forward),
        hides_numbers: matches!(
            state.lesson.open_topic(),
            Some(Topic::Estimate | Topic::Cut)
        ),
        hides_repeats: false,
        ringed: state.played_position.filter(|_| state.solution().is_some()),
        chosen: state.chosen,
        labelling: Labelling::All,
    };
    let settings = match state.lesson.stop() {
        Some(stop) => in_the_course(state, stop, settings),
        None => settings,
    };
    state
        .map
        .scene(state.search_settings, state.frame.as_ref()?, settings)
}

/// Leaves out of the map whatever a stop does not speak of. A student who steps away gets the detail back.
fn in_the_course(state: &State, stop: &Stop, usual: SceneSettings) -> SceneSettings {
    let is_at_stop = state.is_at_stop();
    let node = state.frame.as_ref().and_then(|frame| frame.node.as_ref());
    let has_numbers = matches!(stop.picture, Picture::Map(map) if map.has_numbers);
    let mut choices = stop.prediction.iter().flat_map(|ask| ask.choices);
    let has_marks = choices.any(|choice| matches!(choice, Choice::Node(..)))
        || matches!(stop.picture, Picture::Map(map) if map.pointer.is_some());
    SceneSettings {
        has_detail: usual.has_detail && !is_at_stop,
        hides_numbers: is_at_stop && !has_numbers,
        hides_repeats: is_at_stop && !state.is_at_end(),
        ringed: node
            .map(|node| node.position)
            .filter(|_| state.is_animating()),
        labelling: match stop.picture {
            Picture::StateSpace => Labelling::Bands,
            // Labels would compete with the stop's own marks, or crowd a map that has two sides.
            _ if has_marks || usual.has_lower_band => Labelling::Ends,
            _ => Labelling::Dots,
        },
        ..usual
    }
}

pub fn choose_dot(state: &mut State, position: Option<Packed>) {
    if position.is_some() {
        state.pause();
    }
    state.chosen = position;
}

/// The number of the latest expansion of the chosen dot, if it has been expanded.
pub fn chosen_expansion(state: &State) -> Option<u64> {
    let status = state.map.explored.status(state.chosen?);
    status.expansion_number(&state.frame.as_ref()?.progress)
}

pub fn go_to_chosen(state: &mut State) {
    if let Some(number) = chosen_expansion(state) {
        state.go(Motion::To(Goto::Expansion(number)));
    }
}
