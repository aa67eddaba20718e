//! Decides which panels are shown.

use lastpeg_links::View;
use lastpeg_search::NodeStorage;

use super::{Motion, Panel, STOPS, Speed, State, Topic, colouring_shown};

impl State {
    pub fn shows(&self, panel: Panel) -> bool {
        let has_content = match panel {
            Panel::Node | Panel::Children => self.shows_node(),
            Panel::Waiting => {
                self.shows_node()
                    && self.search_settings.options.variant().node_storage() != NodeStorage::Layers
            }
            _ => true,
        };
        let is_on_main_screen = !matches!(
            panel,
            Panel::Chart | Panel::Children | Panel::Waiting | Panel::Ledger
        );
        has_content
            && match (self.view, self.stop()) {
                (View::Full, _) => true,
                _ if !is_on_main_screen => self.is_needed(panel),
                (_, Some(place)) => STOPS[..=place].iter().any(|stop| stop.points_at(panel)),
                _ => true,
            }
    }

    /// Returns whether the text on screen refers to this panel. A panel of cards then moves from the More
    /// section to the main screen.
    pub fn is_needed(&self, panel: Panel) -> bool {
        let explains = self.open_topic() == Some(Topic::Cut)
            || self.event().and_then(colouring_shown).is_some();
        self.stop()
            .is_some_and(|place| STOPS[place].points_at(panel))
            || panel == Panel::Children && explains
    }

    /// Returns the panel's `data-panel` attribute, which says whether it is hidden, zoomed, highlighted
    /// ("spot" or "also") or simply shown.
    pub fn role_of(&self, panel: Panel) -> &'static str {
        match self.stop() {
            _ if !self.shows(panel) => "hidden",
            _ if self.zoomed == Some(panel) => "zoomed",
            Some(place) if STOPS[place].spot == panel && self.is_at_stop() => "spot",
            Some(place) if STOPS[place].also == Some(panel) && self.is_at_stop() => "also",
            _ if self.open_topic() == Some(Topic::Cut) && panel == Panel::Children => "spot",
            _ => "shown",
        }
    }

    /// Changes the view. The view is part of the address, so this sets `has_moved` even if the step is
    /// unchanged.
    pub fn set_view(&mut self, view: View) {
        (self.view, self.has_moved, self.zoomed) = (view, true, None);
        if view != View::Full {
            self.heuristic_term = None;
            self.choose_column(None);
        }
        if view == View::Film {
            self.end_lesson();
            self.go(Motion::step(0));
            self.breakpoints.clear();
            self.set_speed(Speed::Automatic);
            self.toggle_play();
        }
    }

    pub fn toggle_zoom(&mut self, panel: Panel) {
        self.zoomed = Some(panel).filter(|_| self.zoomed != Some(panel));
    }
}
