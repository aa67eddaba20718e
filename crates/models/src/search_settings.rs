//! A problem and the search to run on it.

use lastpeg_links::SearchLink;
use lastpeg_puzzle::{BoardId, Problem};
use lastpeg_search::{Options, Switch, Variant, Weight};
use lastpeg_theory::refuting_colouring;
use serde::{Deserialize, Serialize};

use crate::memory_budget::{default_budget, options_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchSettings {
    pub problem: Problem,
    pub options: Options,
}

impl SearchSettings {
    pub fn of(problem: Problem) -> SearchSettings {
        SearchSettings {
            problem,
            options: options_of(Variant::default()),
        }
    }

    pub fn linked(link: &SearchLink) -> SearchSettings {
        let mut options = options_of(link.variant);
        for (switches, on) in [(&link.on, true), (&link.off, false)] {
            options = switches
                .iter()
                .fold(options, |options, &switch| options.with(switch, on));
        }
        options.memory = link.mebibytes.map_or(options.memory, |size| size << 20);
        options.nodes = link.nodes;
        let options = options.weighted(link.weight).unwrap_or(options);
        SearchSettings {
            problem: link.problem,
            options,
        }
    }

    pub fn link(self) -> SearchLink {
        let memory = self.options.memory;
        SearchLink {
            problem: self.problem,
            variant: self.options.variant(),
            on: self.switched(true).collect(),
            off: self.switched(false).collect(),
            weight: self.options.weight(),
            nodes: self.options.nodes,
            mebibytes: (memory != default_budget()).then_some(memory >> 20),
        }
    }

    /// Returns the switches that are set to `on` where the variant's default is the opposite.
    pub fn switched(self, on: bool) -> impl Iterator<Item = Switch> {
        let usual = Options::of(self.options.variant());
        let differs =
            move |&switch: &Switch| self.options.has(switch) == on && usual.has(switch) != on;
        Switch::ALL.into_iter().filter(differs)
    }

    /// Returns these settings with another variant. The limits and the switches that were turned off carry
    /// over, as do the weight and the patchy h if the new variant supports them.
    #[must_use]
    pub fn with_variant(self, variant: Variant) -> SearchSettings {
        let turn_off = |options: Options, switch| options.with(switch, false);
        let mut options = self.switched(false).fold(Options::of(variant), turn_off);
        (options.memory, options.nodes) = (self.options.memory, self.options.nodes);
        options = options.with(Switch::Patchy, self.options.has(Switch::Patchy));
        let options = options.weighted(self.options.weight()).unwrap_or(options);
        SearchSettings { options, ..self }
    }

    #[must_use]
    pub fn with_switches_of(mut self, other: Options) -> SearchSettings {
        for switch in Switch::ALL {
            self.options = self.options.with(switch, other.has(switch));
        }
        self
    }

    /// Returns the variant's title with any changes from its defaults, such as "A* with weight 2, pagodas
    /// off".
    pub fn search_title(self) -> String {
        let switched = |on: bool| {
            self.switched(on)
                .map(move |switch| format!("{} {}", switch.name(), if on { "on" } else { "off" }))
        };
        let weight = Some(self.options.weight()).filter(|&weight| weight != Weight::ONE);
        let changes = weight
            .map(|weight| format!("weight {weight}"))
            .into_iter()
            .chain(switched(true))
            .chain(switched(false));
        match (
            self.options.variant().title(),
            changes.collect::<Vec<_>>().join(", "),
        ) {
            (title, changes) if changes.is_empty() => title.into(),
            (title, changes) => format!("{title} with {changes}"),
        }
    }

    /// Returns whether the outcome is known without searching, in which case `/watch` opens at the last
    /// step.
    pub fn needs_no_search(self) -> bool {
        let SearchSettings { problem, options } = self;
        let is_refuted =
            options.has(Switch::PositionClass) && refuting_colouring(problem).is_some();
        // Only a search from the start notices at once that nothing can jump.
        is_refuted || problem.has_no_jump() && options.variant() != Variant::Backward
    }

    /// Returns whether every variant finishes almost at once. Fewer pegs are allowed on an unfamiliar board
    /// or without a single goal hole, where a backward search can branch much more.
    pub fn is_small(self) -> bool {
        let problem = self.problem;
        let is_tame = problem.board_id().is_familiar() && problem.finish().holes().len() == 1;
        problem.board().holes.len() <= 15 || problem.start().len() <= if is_tame { 10 } else { 6 }
    }

    /// Returns whether the run takes a few seconds at most, so that its steps can be counted automatically.
    pub fn is_quick_to_count(self) -> bool {
        let board = self.problem.board_id();
        let is_strong =
            self.options.variant().only_side().is_none() && self.switched(false).next().is_none();
        let is_known =
            matches!(board, BoardId::English | BoardId::European) && self.problem.is_standard();
        self.is_small() || board.board().holes.len() <= 21 || (is_strong && is_known)
    }
}
