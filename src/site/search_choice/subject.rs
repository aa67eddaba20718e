//! A problem and the search to run on it.

use crate::links::SearchLink;
use crate::puzzle::{BoardId, Lattice, Problem};
use crate::search::{Options, Switch, Variant};
use crate::site::device::{default_budget, options_of};
use crate::theory::Colouring;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    pub problem: Problem,
    pub options: Options,
}

impl Subject {
    pub fn of(problem: Problem) -> Subject {
        Subject {
            problem,
            options: options_of(Variant::default()),
        }
    }

    pub fn linked(link: &SearchLink) -> Subject {
        let mut options = options_of(link.variant);
        for (switches, on) in [(&link.on, true), (&link.off, false)] {
            options = switches
                .iter()
                .fold(options, |options, &switch| options.with(switch, on));
        }
        options.memory = link.mebibytes.map_or(options.memory, |size| size << 20);
        Subject {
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
            mebibytes: (memory != default_budget()).then_some(memory >> 20),
        }
    }

    /// The switches turned on, or off, against the variant's habit.
    pub fn switched(self, on: bool) -> impl Iterator<Item = Switch> {
        let usual = Options::of(self.options.variant());
        let differs =
            move |&switch: &Switch| self.options.has(switch) == on && usual.has(switch) != on;
        Switch::ALL.into_iter().filter(differs)
    }

    /// Another variant, with the same budget and the same switches turned off.
    #[must_use]
    pub fn with_variant(self, variant: Variant) -> Subject {
        let turn_off = |options: Options, switch| options.with(switch, false);
        let mut options = self.switched(false).fold(Options::of(variant), turn_off);
        options.memory = self.options.memory;
        Subject { options, ..self }
    }

    /// Whether the verdict needs no search, so that there is nothing else to show first.
    pub fn is_settled_at_sight(self) -> bool {
        let Subject { problem, options } = self;
        let is_refuted =
            options.has(Switch::PositionClass) && Colouring::refuting(problem).is_some();
        // Only a search from the start notices at once that nothing can jump.
        is_refuted || problem.has_no_jump() && options.variant() != Variant::Backward
    }

    /// Whether every variant is done in a moment.
    pub fn is_small(self) -> bool {
        self.problem.board_id() == BoardId::Triangle || self.problem.start().len() <= 10
    }

    /// Whether the run takes a few seconds at most, so that it may be counted unasked.
    pub fn is_light(self) -> bool {
        let board = self.problem.board_id();
        let is_strong =
            self.options.variant().only_side().is_none() && self.switched(false).next().is_none();
        let is_known = board != BoardId::Diamond && self.problem == Problem::standard(board);
        self.is_small() || board.board().lattice == Lattice::Triangular || (is_strong && is_known)
    }
}
