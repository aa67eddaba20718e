//! Which search to run, and with which ideas.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::kernel::PagodaChoice;
use crate::puzzle::{Problem, excerpt};
use crate::theory::{Colouring, Heuristic, Knowledge, Pagoda, PegType, PerSide, Side, Terms};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// One forward pass, with no heuristic and no cutoff.
    BreadthFirst,
    Forward,
    Backward,
    /// Barker and Korf's algorithm.
    #[default]
    Bidirectional,
    /// Both sides under one cutoff, meeting in the middle. The fastest.
    Tuned,
}

impl Variant {
    pub const ALL: [Variant; 5] = [
        Variant::BreadthFirst,
        Variant::Forward,
        Variant::Backward,
        Variant::Bidirectional,
        Variant::Tuned,
    ];

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Variant::BreadthFirst => "breadth-first",
            Variant::Forward => "forward",
            Variant::Backward => "backward",
            Variant::Bidirectional => "bidirectional",
            Variant::Tuned => "tuned",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Variant::BreadthFirst => "Breadth-first",
            Variant::Forward => "Forward BFIDA*",
            Variant::Backward => "Backward BFIDA*",
            Variant::Bidirectional => "Bidirectional BFIDA*",
            Variant::Tuned => "Tuned",
        }
    }

    /// Raised by any change to the variant's trace, as links to a step depend on it.
    pub fn trace_version(self) -> u32 {
        *self.trace_versions().end()
    }

    /// The versions that number the steps as this one does, as far as its runs go. Version 2 only
    /// ends some lost problems sooner.
    pub fn trace_versions(self) -> RangeInclusive<u32> {
        match self {
            Variant::BreadthFirst
            | Variant::Forward
            | Variant::Backward
            | Variant::Bidirectional
            | Variant::Tuned => 1..=2,
        }
    }

    /// The side that does all the work, if only one does.
    pub fn only_side(self) -> Option<Side> {
        match self {
            Variant::BreadthFirst | Variant::Forward => Some(Side::Forward),
            Variant::Backward => Some(Side::Backward),
            Variant::Bidirectional | Variant::Tuned => None,
        }
    }
}

/// An idea that can be turned off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Switch {
    Corners,
    PegTypes,
    Regions,
    /// The tuned variant's pattern database.
    Patterns,
    PositionClass,
    TypePrune,
    Pagodas,
    Propagation,
    Symmetry,
}

impl Switch {
    pub const ALL: [Switch; 9] = [
        Switch::Corners,
        Switch::PegTypes,
        Switch::Regions,
        Switch::Patterns,
        Switch::PositionClass,
        Switch::TypePrune,
        Switch::Pagodas,
        Switch::Propagation,
        Switch::Symmetry,
    ];

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Switch::Corners => "corners",
            Switch::PegTypes => "peg-types",
            Switch::Regions => "regions",
            Switch::Patterns => "patterns",
            Switch::PositionClass => "position-class",
            Switch::TypePrune => "type-prune",
            Switch::Pagodas => "pagodas",
            Switch::Propagation => "propagation",
            Switch::Symmetry => "symmetry",
        }
    }

    pub fn is_term_of_h(self) -> bool {
        matches!(
            self,
            Switch::Corners | Switch::PegTypes | Switch::Regions | Switch::Patterns
        )
    }

    /// Whether the variant has any use for it.
    pub fn applies_to(self, variant: Variant) -> bool {
        match self {
            Switch::Patterns => variant == Variant::Tuned,
            Switch::Propagation => variant.only_side().is_none(),
            _ => !self.is_term_of_h() || variant != Variant::BreadthFirst,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Options {
    variant: Variant,
    /// A bit for each switch that is on.
    switches: u16,
    /// The most bytes that layers may take.
    pub memory: u64,
}

impl Options {
    pub const DEFAULT_MEMORY: u64 = 1 << 30;

    /// The variant as it is taught: everything on, except that breadth-first prunes nothing.
    pub fn of(variant: Variant) -> Options {
        let bare = Options {
            variant,
            switches: 0,
            memory: Options::DEFAULT_MEMORY,
        };
        Switch::ALL.into_iter().fold(bare, |options, switch| {
            let prunes = matches!(switch, Switch::TypePrune | Switch::Pagodas);
            options.with(switch, !prunes || variant != Variant::BreadthFirst)
        })
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    /// A switch that does not apply to the variant stays off.
    #[must_use]
    pub fn with(mut self, switch: Switch, on: bool) -> Options {
        self.switches &= !(1 << switch as u16);
        self.switches |= u16::from(on && switch.applies_to(self.variant)) << switch as u16;
        self
    }

    pub fn has(self, switch: Switch) -> bool {
        self.switches >> switch as u16 & 1 == 1
    }

    /// What a search with these switches is told about a problem.
    pub fn knowledge(self, problem: Problem) -> Knowledge {
        let refuted_by = Colouring::refuting(problem).filter(|_| self.has(Switch::PositionClass));
        let mut symmetries = problem.symmetries();
        if !self.has(Switch::Symmetry) {
            symmetries.truncate(1);
        }
        let counted = PegType::ALL
            .into_iter()
            .filter(|_| self.has(Switch::TypePrune));
        Knowledge {
            problem,
            refuted_by,
            symmetries,
            heuristics: PerSide::new(|side| Heuristic::new(problem, side, self.terms())),
            type_counts: counted
                .map(|each| Pagoda::counting(problem.board(), each))
                .collect(),
            pagodas: match self.has(Switch::Pagodas) && refuted_by.is_none() {
                true => PagodaChoice::for_pruning(problem).choose(problem),
                false => Vec::new(),
            },
        }
    }

    pub fn terms(self) -> Terms {
        Terms {
            corners: self.has(Switch::Corners),
            peg_types: self.has(Switch::PegTypes),
            regions: self.has(Switch::Regions),
        }
    }
}

impl Default for Options {
    fn default() -> Options {
        Options::of(Variant::default())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("There is no {kind} called \"{name}\". Choose from {choices}.")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    choices: String,
}

fn named<T: Copy>(
    kind: &'static str,
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let is_named = |&each: &T| name(each).eq_ignore_ascii_case(text.trim());
    all.iter().copied().find(is_named).ok_or_else(|| {
        let names: Vec<&str> = all.iter().copied().map(name).collect();
        UnknownName {
            kind,
            name: excerpt(text),
            choices: names.join(", "),
        }
    })
}

impl FromStr for Variant {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        named("variant", text, &Variant::ALL, Variant::name)
    }
}

impl FromStr for Switch {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        named("switch", text, &Switch::ALL, Switch::name)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
