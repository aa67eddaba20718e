//! The children of one node that have passed every test so far, collected without a branch.

use super::Packed;
use super::entry::Entry;
use super::tables::{Tables, ones_if};
use crate::theory::Bound;

#[derive(Clone, Copy, Default)]
pub struct Survivor {
    /// A place in the side's rules.
    pub rule: u8,
    pub g: u8,
    /// Whether the peg that landed can go on.
    pub moving: bool,
}

impl Survivor {
    /// The child as it is stored: the least of its images, given its parent's.
    #[inline(always)]
    pub fn entry<const IMAGES: usize>(self, tables: &Tables, parent: &[Packed; IMAGES]) -> Entry {
        let flips = &tables.rules[usize::from(self.rule)].images;
        let image = |s: usize| parent[s] << Entry::PEGS_SHIFT ^ flips[s];
        let least = (1..IMAGES).map(image).fold(image(0), u64::min);
        let rest = Entry::new(0, self.g, Entry::NOT_LANDED & ones_if(!self.moving) as u8);
        Entry(least | rest.0)
    }
}

pub struct Survivors<'a> {
    pub slots: &'a mut [Survivor; 256],
    pub count: u8,
    /// The least f among the children that were cut.
    pub least_cut: u8,
}

impl<'a> Survivors<'a> {
    #[inline(always)]
    pub fn none(slots: &'a mut [Survivor; 256]) -> Survivors<'a> {
        Survivors {
            slots,
            count: 0,
            least_cut: Bound::INFINITE.0,
        }
    }

    /// The child is written in any case, and the next one overwrites it if it did not survive.
    #[inline(always)]
    pub fn push_if(&mut self, survives: bool, child: Survivor) {
        self.slots[usize::from(self.count)] = child;
        self.count += u8::from(survives);
    }

    #[inline(always)]
    pub fn cut_if(&mut self, is_cut: bool, f: u8) {
        self.least_cut = self.least_cut.min(f | ones_if(!is_cut) as u8);
    }

    #[inline(always)]
    pub fn all(&self) -> &[Survivor] {
        &self.slots[..usize::from(self.count)]
    }
}
