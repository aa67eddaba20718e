//! Builds the map's scene from the page's state, and handles the choice of a dot.

use lastpeg_kernel::Packed;
use lastpeg_links::View;
use lastpeg_replay::Goto;
use lastpeg_theory::Side;

use super::{Motion, State, Topic};
use crate::map::{MapScene, SceneSettings};

pub fn scene(state: &State) -> Option<MapScene<'_>> {
    let variant = state.search_settings.options.variant();
    let settings = SceneSettings {
        has_detail: !state.is_too_fast_to_follow() && state.view != View::Film,
        has_lower_band: variant.only_side() != Some(Side::Forward),
        hides_numbers: matches!(
            state.lesson.open_topic(),
            Some(Topic::Estimate | Topic::Cut)
        ),
        ringed: state.played_position.filter(|_| state.solution().is_some()),
        chosen: state.chosen,
    };
    state
        .map
        .scene(state.search_settings, state.frame.as_ref()?, settings)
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
