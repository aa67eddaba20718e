//! The children of one node that have passed every test so far, collected without a branch.

use super::Packed;
use super::entry::{Entry, Narrow, Stored};
use super::tables::{Tables, ones_if};
use crate::theory::Bound;

#[derive(Clone, Copy, Default)]
pub struct Survivor {
    /// A place in the side's rules.
    pub rule: u16,
    pub g: u8,
    /// Whether the peg that landed can go on.
    pub moving: bool,
    /// The pattern database's bound if its move ends here, once that has been looked up.
    pub resting: u8,
}

impl Survivor {
    /// The child as it is stored: the least of its images, given its parent's.
    #[inline(always)]
    pub fn entry(self, tables: &Tables, parent: &[Packed]) -> Entry {
        let jump = &tables.rules[usize::from(self.rule)].images;
        let images = parent.iter().zip(jump.holes).zip(jump.landings);
        let least = images
            .map(|((pegs, holes), landed)| (pegs ^ holes, landed))
            .min();
        let (pegs, landed) = least.unwrap_or_default();
        Entry::new(pegs, self.g, landed | ones_if(!self.moving) as u8)
    }

    /// The same on a narrow board, where one comparison of words does for position and landing.
    #[inline(always)]
    pub fn word<const IMAGES: usize>(self, tables: &Tables, parent: &[Packed; IMAGES]) -> Narrow {
        let flips = &tables.rules[usize::from(self.rule)].images.words;
        let images = parent.iter().zip(flips);
        let images = images.map(|(&pegs, flips)| Narrow::of(Entry::new(pegs, 0, 0)) ^ flips);
        images.fold(u64::MAX, u64::min)
            | Narrow::of(Entry::new(0, self.g, ones_if(!self.moving) as u8))
    }
}

/// A jump and its reverse are never both legal, so no position fills the slots.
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
