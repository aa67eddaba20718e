//! Builds the map's scene from the page's state, and handles the choice of a dot.

use lastpeg_kernel::Packed;
use lastpeg_links::View;
use lastpeg_replay::Goto;
use lastpeg_theory::Side;

use super::{Motion, State, Topic};
use crate::map::{MapScene, SceneSettings};

impl State {
    pub fn scene(&self) -> Option<MapScene<'_>> {
        let variant = self.search_settings.options.variant();
        let settings = SceneSettings {
            has_detail: !self.is_too_fast_to_follow() && self.view != View::Film,
            has_lower_band: variant.only_side() != Some(Side::Forward),
            hides_numbers: matches!(self.open_topic(), Some(Topic::Estimate | Topic::Cut)),
            ringed: self.played_position.filter(|_| self.solution().is_some()),
            chosen: self.chosen,
        };
        self.map
            .scene(self.search_settings, self.frame.as_ref()?, settings)
    }

    pub fn choose_dot(&mut self, position: Option<Packed>) {
        if position.is_some() {
            self.pause();
        }
        self.chosen = position;
    }

    /// The number of the latest expansion of the chosen dot, if it has been expanded.
    pub fn chosen_expansion(&self) -> Option<u64> {
        let status = self.map.explored.status(self.chosen?);
        status.expansion_number(&self.frame.as_ref()?.progress)
    }

    pub fn go_to_chosen(&mut self) {
        if let Some(number) = self.chosen_expansion() {
            self.go(Motion::To(Goto::Expansion(number)));
        }
    }
}
