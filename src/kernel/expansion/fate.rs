//! What becomes of children, one by one and in total.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::theory::Bound;

/// What becomes of a child. The tests are made in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    /// It starts a new move from a node where the sides met, which the other side has covered.
    #[serde(rename = "passed")]
    Skipped,
    PegType,
    Pagoda,
    /// Its f is over the cutoff.
    Cut,
    /// It is in the next layer already or, with an open list, has been seen at no greater g.
    Duplicate,
    Kept,
    /// It is on the open list, at a greater g.
    Cheaper,
    /// It has been expanded, at a greater g.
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

    /// Whether the child was dropped before its f met the cutoff.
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

    /// Splits the children that were let through, now that the `distinct` ones have been counted.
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

/// What expanding some nodes came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub expanded: u64,
    /// The nodes that had a child cut.
    pub frontier: u64,
    pub meetings: u64,
    pub fates: Fates,
    /// The least f that was cut.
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
