//! The search techniques that the user can turn on and off, and the variants that each applies to.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::names::{UnknownName, named};
use super::{NodeStorage, Variant};

/// A technique that can be turned on or off, such as a term of the heuristic or a pruning test.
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
    /// Takes each pagoda's floor from the other side's frontier, rather than from its roots.
    Propagation,
    Symmetry,
    /// Makes h 0 wherever the number of pegs is odd, so that it is still admissible but no longer
    /// consistent.
    Patchy,
}

impl Switch {
    pub const ALL: [Switch; 10] = [
        Switch::Corners,
        Switch::PegTypes,
        Switch::Regions,
        Switch::Patterns,
        Switch::PositionClass,
        Switch::TypePrune,
        Switch::Pagodas,
        Switch::Propagation,
        Switch::Symmetry,
        Switch::Patchy,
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
            Switch::Patchy => "patchy",
        }
    }

    pub fn is_term_of_h(self) -> bool {
        matches!(
            self,
            Switch::Corners | Switch::PegTypes | Switch::Regions | Switch::Patterns
        )
    }

    /// Returns whether the switch has any effect on `variant`.
    pub fn applies_to(self, variant: Variant) -> bool {
        match self {
            Switch::Patterns => variant == Variant::Tuned,
            Switch::Propagation => variant.only_side().is_none(),
            Switch::Patchy => variant.has_breakable_h(),
            // A stack remembers no positions to merge.
            Switch::Symmetry => variant.node_storage() != NodeStorage::Stack,
            _ => !self.is_term_of_h() || !variant.is_blind(),
        }
    }
}

impl FromStr for Switch {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        named("switch", text, &Switch::ALL, Switch::name)
    }
}
