//! Which panels are on show.

use super::{Panel, STOPS, State, Topic};
use crate::links::View;
use crate::search::Keeping;

impl State {
    pub fn shows(&self, panel: Panel) -> bool {
        let has_content = match panel {
            Panel::Node | Panel::Children => self.shows_node(),
            Panel::Waiting => {
                self.shows_node() && self.subject.options.variant().keeping() != Keeping::Layers
            }
            _ => true,
        };
        has_content
            && match (self.view, self.stop(), panel) {
                (View::Full, ..) => true,
                (.., Panel::Ledger) => false,
                (_, Some(place), _) => STOPS[..=place]
                    .iter()
                    .any(|stop| stop.spot == panel || stop.also == Some(panel)),
                _ => true,
            }
    }

    /// The panel's `data-panel`.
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

    /// The address changes with it, though the step does not.
    pub fn set_view(&mut self, view: View) {
        (self.view, self.has_moved, self.zoomed) = (view, true, None);
        if view != View::Full {
            (self.lens, self.wants_graph) = (None, true);
            self.choose_column(None);
        }
    }

    pub fn toggle_zoom(&mut self, panel: Panel) {
        self.zoomed = Some(panel).filter(|_| self.zoomed != Some(panel));
    }
}
