//! A node, or one way into it, as a machine word.

use super::Packed;

/// A position, its g, and one hole where a move that can go on has landed. A node has an entry for
/// each such hole. The order of the fields makes a sort put a position's cheapest copies first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(pub u64);

impl Entry {
    pub const BYTES: u64 = size_of::<Entry>() as u64;
    pub const NOT_LANDED: u8 = 63;
    pub const PEGS_SHIFT: u32 = 12;

    #[inline]
    pub fn new(pegs: Packed, g: u8, landed: u8) -> Entry {
        Entry(pegs << Entry::PEGS_SHIFT | u64::from(g) << 6 | u64::from(landed))
    }

    #[inline]
    pub fn pegs(self) -> Packed {
        self.0 >> Entry::PEGS_SHIFT
    }

    #[inline]
    pub fn g(self) -> u8 {
        (self.0 >> 6 & 63) as u8
    }

    /// The same whatever its g.
    #[inline]
    pub fn key(self) -> u64 {
        self.0 & !(63 << 6)
    }

    #[inline]
    pub fn landed(self) -> Packed {
        1 << (self.0 & 63) & !(1 << Entry::NOT_LANDED)
    }

    /// Whether this adds anything to `kept`, which sorts no later. A dearer copy never does: the
    /// most that its landing can save is the one move by which it is dearer.
    #[inline]
    pub fn adds_to(self, kept: Entry) -> bool {
        let difference = self.0 ^ kept.0;
        let another_landing = (difference.wrapping_sub(1) < 63) & (self.0 & 63 != 63);
        (difference >> Entry::PEGS_SHIFT != 0) | another_landing
    }
}
