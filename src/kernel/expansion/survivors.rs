//! A child that has passed every test so far, its parent, and how it is stored.

use crate::kernel::layers::entry::{Entry, Narrow, Stored};
use crate::kernel::tables::Tables;
use crate::kernel::{Packed, PackedNode};

/// A node of a group.
#[derive(Clone, Copy)]
pub struct Parent {
    pub node: PackedNode,
    pub has_met: bool,
    /// The number of its pattern and that one's bound, if there is a database.
    pub number: u32,
    pub h: u8,
}

impl Parent {
    #[inline(always)]
    pub fn new(node: PackedNode, has_met: bool) -> Parent {
        Parent {
            node,
            has_met,
            number: 0,
            h: 0,
        }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Survivor {
    /// A place in its group of nodes.
    pub parent: u8,
    /// A place in the side's rules.
    pub rule: u16,
    pub g: u8,
    /// Whether the peg that landed can go on.
    pub moving: bool,
    /// The pattern database's bound, once that has been looked up.
    pub h: u8,
}

impl Survivor {
    /// What hides its landing if its peg cannot go on.
    #[inline(always)]
    fn at_rest(self) -> u8 {
        u8::from(self.moving).wrapping_sub(1) & Entry::NOT_LANDED
    }

    /// The child as it is stored: the least of its images, given its parent's.
    #[inline(always)]
    pub fn entry(self, tables: &Tables, parent: &[Packed]) -> Entry {
        let jump = &tables.rules[usize::from(self.rule)].images;
        let images = parent.iter().zip(jump.holes).zip(jump.landings);
        let least = images
            .map(|((pegs, holes), landed)| (pegs ^ holes, landed))
            .min();
        let (pegs, landed) = least.unwrap_or_default();
        Entry::new(pegs, self.g, landed | self.at_rest())
    }

    /// The same on a narrow board, where one comparison of words does for position and landing.
    #[inline(always)]
    pub fn word<const IMAGES: usize>(self, tables: &Tables, parent: &[Packed; IMAGES]) -> Narrow {
        let flips = &tables.rules[usize::from(self.rule)].images.words;
        let images = parent.iter().zip(flips);
        let images = images.map(|(&pegs, flips)| Narrow::of(Entry::new(pegs, 0, 0)) ^ flips);
        images.fold(u64::MAX, u64::min) | Narrow::of(Entry::new(0, self.g, self.at_rest()))
    }
}
