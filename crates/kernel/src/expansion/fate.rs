//! The possible fates of a child, and counts of them.

use std::ops::{Index, IndexMut};

use lastpeg_theory::Bound;
use serde::{Deserialize, Serialize};

/// What becomes of a child. The tests are made in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    /// The child starts a new move from a node where the sides met, so the other side has covered it.
    #[serde(rename = "passed")]
    Skipped,
    /// The number of pegs of some type shows that the child cannot win.
    PegType,
    /// A pagoda shows that the child cannot win.
    Pagoda,
    /// The child's f is over the cutoff.
    Cut,
    /// The child is in the next layer already or, with an open list, has been seen at no greater g.
    Duplicate,
    Kept,
    /// The child is already on the open list with a greater g, which is now lowered.
    Cheaper,
    /// The child was already expanded with a greater g, and goes back on the open list.
    Reopened,
}

impl Fate {
    pub const ALL: [Fate; 8] = [
        Fate::Skipped,
        Fate::PegType,
        Fate::Pagoda,
        Fate::Cut,
        Fate::Duplicate,
        Fate::Kept,
        Fate::Cheaper,
        Fate::Reopened,
    ];

    /// Returns whether the child was dropped before its f was compared with the cutoff.
    pub fn is_pruned(self) -> bool {
        matches!(self, Fate::Skipped | Fate::PegType | Fate::Pagoda)
    }
}

/// A count for each [`Fate`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fates([u64; Fate::ALL.len()]);

impl Fates {
    pub fn generated(&self) -> u64 {
        self.0.iter().sum()
    }

    pub fn add(&mut self, other: &Fates) {
        for fate in Fate::ALL {
            self[fate] += other[fate];
        }
    }

    /// Recounts all but `distinct` of the kept children as duplicates, once merging has shown how many
    /// differ.
    pub fn settle(&mut self, distinct: u64) {
        self[Fate::Duplicate] += self[Fate::Kept] - distinct;
        self[Fate::Kept] = distinct;
    }
}

impl Index<Fate> for Fates {
    type Output = u64;
    fn index(&self, fate: Fate) -> &u64 {
        &self.0[fate as usize]
    }
}

impl IndexMut<Fate> for Fates {
    fn index_mut(&mut self, fate: Fate) -> &mut u64 {
        &mut self.0[fate as usize]
    }
}

/// The counts from expanding some nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub expanded: u64,
    /// The number of nodes that had a child cut.
    pub frontier: u64,
    pub meetings: u64,
    pub fates: Fates,
    /// The least f among the children that were cut.
    pub least_cut: Bound,
}

impl Tally {
    pub fn add(&mut self, other: &Tally) {
        self.expanded += other.expanded;
        self.frontier += other.frontier;
        self.meetings += other.meetings;
        self.least_cut = self.least_cut.min(other.least_cut);
        self.fates.add(&other.fates);
    }
}
