//! The searches by name, and what sets each apart.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::names::{UnknownName, named};
use crate::theory::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    DepthFirst,
    /// One forward pass, with no heuristic and no cutoff.
    BreadthFirst,
    UniformCost,
    Greedy,
    AStar,
    IdaStar,
    Forward,
    Backward,
    /// Barker and Korf's algorithm.
    #[default]
    Bidirectional,
    /// Both sides under one cutoff, meeting in the middle. The fastest.
    Tuned,
}

/// Where a search keeps the nodes that it has yet to expand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    Layers,
    OpenList,
    Stack,
}

impl Variant {
    /// Each after those that it builds on.
    pub const ALL: [Variant; 10] = [
        Variant::DepthFirst,
        Variant::BreadthFirst,
        Variant::UniformCost,
        Variant::Greedy,
        Variant::AStar,
        Variant::IdaStar,
        Variant::Forward,
        Variant::Backward,
        Variant::Bidirectional,
        Variant::Tuned,
    ];

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Variant::DepthFirst => "depth-first",
            Variant::BreadthFirst => "breadth-first",
            Variant::UniformCost => "uniform-cost",
            Variant::Greedy => "greedy",
            Variant::AStar => "a-star",
            Variant::IdaStar => "ida-star",
            Variant::Forward => "forward",
            Variant::Backward => "backward",
            Variant::Bidirectional => "bidirectional",
            Variant::Tuned => "tuned",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Variant::DepthFirst => "Depth-first",
            Variant::BreadthFirst => "Breadth-first",
            Variant::UniformCost => "Uniform-cost",
            Variant::Greedy => "Greedy",
            Variant::AStar => "A*",
            Variant::IdaStar => "IDA*",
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
        match self.keeping() {
            _ if self == Variant::Tuned => 4..=4,
            Keeping::Layers => 1..=2,
            Keeping::OpenList | Keeping::Stack => 1..=1,
        }
    }

    /// The side that does all the work, if only one does.
    pub fn only_side(self) -> Option<Side> {
        match self {
            Variant::Bidirectional | Variant::Tuned => None,
            Variant::Backward => Some(Side::Backward),
            _ => Some(Side::Forward),
        }
    }

    pub fn keeping(self) -> Keeping {
        match self {
            Variant::DepthFirst | Variant::IdaStar => Keeping::Stack,
            Variant::UniformCost | Variant::Greedy | Variant::AStar => Keeping::OpenList,
            _ => Keeping::Layers,
        }
    }

    /// It has no h, and prunes only if asked to.
    pub fn is_blind(self) -> bool {
        matches!(
            self,
            Variant::DepthFirst | Variant::BreadthFirst | Variant::UniformCost
        )
    }

    pub fn has_cutoff(self) -> bool {
        !self.is_blind() && self.keeping() != Keeping::OpenList
    }

    /// Its h may be weighted or made patchy, to see what breaks.
    pub fn has_breakable_h(self) -> bool {
        matches!(self, Variant::AStar | Variant::IdaStar)
    }
}

impl FromStr for Variant {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        named("variant", text, &Variant::ALL, Variant::name)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
