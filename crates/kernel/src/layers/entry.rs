//! The entries of a layer, and their encoding as one or two machine words.

/// A set of holes, one bit for each, laid out by a `Packing`.
pub type Packed = u64;

/// A position, its g, and at most one landing: a hole where a peg has just landed and can jump again. A node
/// has one entry per landing, or a single entry if it has none. The fields are ordered so that sorting puts a
/// position's cheapest entries first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, packed(2))]
pub struct Entry {
    pegs: Packed,
    /// The high byte is g. The low byte is the landing's bit index, or `NOT_LANDED`.
    g_and_landing: u16,
}

impl Entry {
    pub const NOT_LANDED: u8 = u8::MAX;
    /// The number of position bits that fit in one word beside g and the landing. A board that needs more
    /// uses two words per entry.
    pub const NARROW_BITS: u32 = u64::BITS - u16::BITS;

    #[inline(always)]
    pub fn new(pegs: Packed, g: u8, landed: u8) -> Entry {
        Entry {
            pegs,
            g_and_landing: u16::from(g) << 8 | u16::from(landed),
        }
    }

    #[inline(always)]
    pub fn pegs(self) -> Packed {
        self.pegs
    }

    #[inline(always)]
    pub fn g(self) -> u8 {
        (self.g_and_landing >> 8) as u8
    }

    #[inline(always)]
    pub fn landed(self) -> Packed {
        1_u64.unbounded_shl(u32::from(self.g_and_landing as u8))
    }

    /// Returns the entry with g set to 0, so that entries that differ only in g have the same key.
    #[inline(always)]
    #[must_use]
    pub fn key(self) -> Entry {
        Entry::new(self.pegs, 0, self.g_and_landing as u8)
    }

    /// Appends the entry to `words`, as two words if `is_wide` and otherwise as one.
    #[inline(always)]
    pub fn store(self, words: &mut Vec<u64>, is_wide: bool) {
        match is_wide {
            true => words.extend(Wide::of(self)),
            false => words.push(Narrow::of(self)),
        }
    }
}

pub type Narrow = u64;
pub type Wide = [u64; 2];

/// The encoding of an entry in a layer. Encoded entries sort in the same order as entries do.
pub trait Stored: Copy + Ord + Send {
    /// A sentinel that equals no real entry, because no search holds a full board.
    const NONE: Self;

    fn of(entry: Entry) -> Self;

    fn entry(self) -> Entry;

    fn all_in(words: &[u64]) -> &[Self];

    fn all_in_mut(words: &mut [u64]) -> &mut [Self];

    /// Returns whether this entry must be kept after `kept`, which sorts no later than it. That is so if it
    /// has a different position, or the same g and another landing. An entry with a higher g is never needed,
    /// because its landing can save at most one move, and it costs at least one more.
    #[inline(always)]
    fn adds_to(self, kept: Self) -> bool {
        let (own, kept) = (self.entry(), kept.entry());
        let has_landed = own.g_and_landing as u8 != Entry::NOT_LANDED;
        let another_landing =
            ((own.g_and_landing ^ kept.g_and_landing).wrapping_sub(1) < 255) & has_landed;
        (own.pegs() != kept.pegs()) | another_landing
    }
}

impl Stored for Narrow {
    const NONE: Narrow = u64::MAX;

    #[inline(always)]
    fn of(entry: Entry) -> Narrow {
        entry.pegs << u16::BITS | u64::from(entry.g_and_landing)
    }

    #[inline(always)]
    fn entry(self) -> Entry {
        Entry {
            pegs: self >> u16::BITS,
            g_and_landing: self as u16,
        }
    }

    fn all_in(words: &[u64]) -> &[Narrow] {
        words
    }

    fn all_in_mut(words: &mut [u64]) -> &mut [Narrow] {
        words
    }
}

impl Stored for Wide {
    const NONE: Wide = [u64::MAX; 2];

    fn of(entry: Entry) -> Wide {
        [entry.pegs, entry.g_and_landing.into()]
    }

    fn entry(self) -> Entry {
        Entry {
            pegs: self[0],
            g_and_landing: self[1] as u16,
        }
    }

    fn all_in(words: &[u64]) -> &[Wide] {
        words.as_chunks().0
    }

    fn all_in_mut(words: &mut [u64]) -> &mut [Wide] {
        words.as_chunks_mut().0
    }
}
