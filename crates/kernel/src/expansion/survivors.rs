//! The records that pass between the stages of an expansion: parents, and their surviving children.

use crate::layers::entry::{Entry, Narrow, Stored};
use crate::tables::Tables;
use crate::{Packed, PackedNode};

/// A node in the group that is being expanded.
#[derive(Clone, Copy)]
pub struct Parent {
    pub node: PackedNode,
    pub has_met: bool,
    /// The number of the node's pattern; `h` is that pattern's bound. Both are 0 without a pattern database.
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

/// A child that has passed every test so far. Its position is implied by its parent and its rule.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Survivor {
    /// The index of the parent in its group of nodes.
    pub parent: u8,
    /// The index of the jump in the side's rules.
    pub rule: u16,
    pub g: u8,
    /// Whether the peg that landed can jump again.
    pub moving: bool,
    /// The pattern database's bound, once that has been looked up.
    pub h: u8,
}

impl Survivor {
    /// Returns a mask to OR into the landing: `Entry::NOT_LANDED` if the peg cannot jump again, or else 0.
    #[inline(always)]
    fn at_rest(self) -> u8 {
        u8::from(self.moving).wrapping_sub(1) & Entry::NOT_LANDED
    }

    /// Returns the child as a layer's [`Entry`], using its least symmetric image. `parent` holds the parent's
    /// position under each symmetry.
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

    /// Returns the encoded form of [`Survivor::entry`] on a narrow board, where one comparison of words
    /// orders both position and landing.
    #[inline(always)]
    pub fn word<const IMAGES: usize>(self, tables: &Tables, parent: &[Packed; IMAGES]) -> Narrow {
        let flips = &tables.rules[usize::from(self.rule)].images.words;
        let images = parent.iter().zip(flips);
        let images = images.map(|(&pegs, flips)| Narrow::of(Entry::new(pegs, 0, 0)) ^ flips);
        images.fold(u64::MAX, u64::min) | Narrow::of(Entry::new(0, self.g, self.at_rest()))
    }
}
