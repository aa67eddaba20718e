//! Decides what the map shows at one step.

use lastpeg_kernel::Packed;
use lastpeg_map::{Band, ExploredNodes, MapKind, NodeStatus, PlacedNode, Projection};
use lastpeg_puzzle::Pegs;
use lastpeg_search::{
    Bound, Event, Fate, Frame, NodeStorage, Options, Outcome, Switch, Variant, Weight,
};
use lastpeg_theory::{Side, Terms};

/// The display options that the surrounding page sets for its map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SceneSettings {
    /// Whether to draw the current node and its children. Steps can go by too fast for that.
    pub has_detail: bool,
    /// Whether to make room for the lower band. A forward search never enters it, so its map needs the band
    /// only to line up with the map of a search that does.
    pub has_lower_band: bool,
    /// Whether to hide the nodes' numbers, which would reveal the answer to an open quiz question.
    pub hides_numbers: bool,
    /// Whether to leave repeated nodes in their usual colour.
    pub hides_repeats: bool,
    /// The position to ring in place of the current node, as a solution is played through.
    pub ringed: Option<Pegs>,
    /// The dot that the reader has chosen.
    pub chosen: Option<Packed>,
    pub labelling: Labelling,
}

/// Which of its labels a map shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labelling {
    #[default]
    All,
    /// The map has the labels of `Ends`, and the notes on the bands.
    Bands,
    /// The map has the labels of `Ends`, and the names of the kinds of dot.
    Dots,
    /// The map names only the start, the goal and the solution.
    Ends,
    /// The map is too small for words, so it has none, and does not draw the solution.
    None,
}

#[derive(Clone, Copy)]
pub struct MapScene<'a> {
    pub projection: &'a Projection,
    pub explored: &'a ExploredNodes,
    pub options: Options,
    pub frame: &'a Frame,
    pub settings: SceneSettings,
}

/// How one position's dot is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DotStyle {
    NotExpanded,
    /// Only an earlier iteration of this side has expanded it.
    Earlier(Side),
    Expanded(Side),
    /// A search with a stack has expanded it again in this iteration.
    Repeated,
}

impl MapScene<'_> {
    pub fn kind(self) -> MapKind {
        self.projection.layout.kind
    }

    pub fn is_at_end(self) -> bool {
        matches!(self.frame.event, Event::Finish { .. })
    }

    /// Returns the listed nodes of the bands that are shown, whether or not the search has reached them.
    pub fn background(&self) -> impl Iterator<Item = &PlacedNode> {
        let has_lower_band = self.settings.has_lower_band;
        let nodes = self.projection.layout.nodes.iter();
        nodes.filter(move |node| has_lower_band || node.band != Band::Lower)
    }

    /// The number of dots shown as expanded. In a cloud, each side has dots of its own.
    pub fn drawn(self) -> usize {
        if self.kind() != MapKind::Cloud {
            let statuses = self.explored.statuses();
            return statuses.values().filter(|s| s.expansion.is_some()).count();
        }
        let passes = self.explored.passes().into_iter();
        match self.options.variant().node_storage() {
            NodeStorage::Layers => passes.map(|pass| pass.counts.expanded).sum(),
            _ => passes
                .flat_map(|pass| pass.expanded())
                .filter(|node| !node.tag.is_drawn_already())
                .count(),
        }
    }

    pub fn style(self, status: NodeStatus) -> DotStyle {
        match status.expansion {
            None => DotStyle::NotExpanded,
            Some(_) if status.is_repeated && self.shows_repeats() => DotStyle::Repeated,
            Some((pass, _)) if status.is_current => DotStyle::Expanded(pass.side),
            Some((pass, _)) => DotStyle::Earlier(pass.side),
        }
    }

    /// Returns whether to colour every node that was expanded more than once. That happens at the end of an
    /// iteration of a depth-first search. Until then, only the current node is marked as a repeat.
    pub fn shows_repeats(self) -> bool {
        self.options.variant().node_storage() == NodeStorage::Stack
            && !self.settings.hides_repeats
            && matches!(
                self.frame.event,
                Event::IterationEnd { .. } | Event::Meet { .. } | Event::Finish { .. }
            )
    }

    /// Returns the position to ring: the one reached in the solution's replay, or else the current node or
    /// meeting.
    pub fn current(self) -> Option<Pegs> {
        let node = self.frame.node.as_ref().map(|node| node.position);
        let meeting = match self.frame.event {
            Event::Meet { position, .. } => Some(position),
            _ => None,
        };
        let node = node.or(meeting).filter(|_| self.settings.has_detail);
        self.settings.ringed.or(node)
    }

    /// Every position of the best solution so far, from the start to the goal.
    pub fn solution(self) -> Vec<Pegs> {
        let Some(best) = &self.frame.best else {
            return Vec::new();
        };
        let mut positions = vec![self.projection.problem.start()];
        for jump in &best.jumps {
            positions.push(jump.toggle(positions[positions.len() - 1]));
        }
        positions
    }

    /// Returns the index in [`MapScene::solution`] at which its two halves join, if each side found some of
    /// it.
    pub fn meeting(self) -> Option<usize> {
        let best = self.frame.best.as_ref()?;
        Some(best.forward_jumps).filter(|&jumps| 0 < jumps && jumps < best.jumps.len())
    }

    /// Returns whether the search uses the default f, by which the layout sorts the dots.
    pub fn has_usual_f(self) -> bool {
        let options = self.options;
        options.terms() == Terms::ALL
            && options.weight() == Weight::ONE
            && !options.has(Switch::Patchy)
            && options.variant() != Variant::Greedy
    }

    /// Returns the contours to draw at this step, each as a side and a limit on its f.
    pub fn contours(self) -> Vec<(Side, u8)> {
        let progress = &self.frame.progress;
        if self.kind() == MapKind::Cloud || !self.has_usual_f() {
            return Vec::new();
        }
        let has_open_list = self.options.variant().node_storage() == NodeStorage::OpenList;
        let limit = |side: Side| match self.frame.event {
            Event::Finish {
                outcome: Outcome::Solved(_),
            }
            | Event::Meet { .. }
                if has_open_list =>
            {
                // Every node with a lower f had to be expanded, and hardly any other was.
                Some(Bound(progress.best.0.saturating_sub(1)))
            }
            Event::Take { .. } if self.frame.proves_more && has_open_list => {
                Some(progress.proved())
            }
            Event::Finish { .. } if progress.side == Some(side) => {
                Some(progress.latest_iteration(side)?.cutoff)
            }
            Event::Init { .. } => progress.cutoffs[side],
            Event::Child {
                fate: Fate::Cut, ..
            } if !self.settings.has_detail => None,
            Event::Iteration { .. }
            | Event::IterationEnd { .. }
            | Event::Child {
                fate: Fate::Cut, ..
            } if progress.side != Some(side.other()) => {
                progress.cutoffs[side].filter(|&cutoff| cutoff <= progress.best)
            }
            _ => None,
        };
        let searches = |side: &Side| self.options.variant().only_side() != Some(side.other());
        let contour = |side| Some((side, limit(side)?.finite()?));
        let sides = Side::BOTH.into_iter().filter(searches);
        sides.filter_map(contour).collect()
    }

    /// Returns the number to write in a graph's node. That is g for a blind search, h for greedy search,
    /// and otherwise f.
    pub fn number(self, position: Packed, status: NodeStatus) -> Option<String> {
        let variant = self.options.variant();
        match status.expansion.is_some() || status.waiting > 0 {
            _ if self.settings.hides_numbers => None,
            true if variant.is_blind() => Some(status.g.to_string()),
            true if variant == Variant::Greedy => Some(status.h.to_string()),
            true => Some(self.options.weight().f(status.g, status.h).to_string()),
            // The layout measures f from the start except in the lower band, so a backward search shows it
            // only there.
            false => (self.projection.node(position))
                .filter(|node| node.band == Band::Lower || variant != Variant::Backward)
                .filter(|_| self.has_usual_f())
                .map(|node| node.f.to_string()),
        }
    }
}
