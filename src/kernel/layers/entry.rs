//! A node, or one way into it, and the words that it is stored as.

/// A set of holes, one bit for each, laid out by a `Packing`.
pub type Packed = u64;

/// A position, its g, and one hole where a move that can go on has landed. A node has an entry for
/// each such hole. The order of the fields makes a sort put a position's cheapest copies first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, packed(2))]
pub struct Entry {
    pegs: Packed,
    /// g above the bit that it landed on.
    way: u16,
}

impl Entry {
    pub const NOT_LANDED: u8 = u8::MAX;
    /// What one word has room for beside the rest. A larger board's entries take two.
    pub const NARROW_BITS: u32 = u64::BITS - u16::BITS;

    #[inline(always)]
    pub fn new(pegs: Packed, g: u8, landed: u8) -> Entry {
        Entry {
            pegs,
            way: u16::from(g) << 8 | u16::from(landed),
        }
    }

    #[inline(always)]
    pub fn pegs(self) -> Packed {
        self.pegs
    }

    #[inline(always)]
    pub fn g(self) -> u8 {
        (self.way >> 8) as u8
    }

    #[inline(always)]
    pub fn landed(self) -> Packed {
        1_u64.unbounded_shl(u32::from(self.way as u8))
    }

    /// The same whatever its g.
    #[inline(always)]
    #[must_use]
    pub fn key(self) -> Entry {
        Entry::new(self.pegs, 0, self.way as u8)
    }

    /// Adds it to a list of words.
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

/// An entry as a layer holds it. It sorts as the entry does.
pub trait Stored: Copy + Ord + Send {
    /// Unlike any entry: no search holds a full board.
    const NONE: Self;

    fn of(entry: Entry) -> Self;

    fn entry(self) -> Entry;

    fn all_in(words: &[u64]) -> &[Self];

    fn all_in_mut(words: &mut [u64]) -> &mut [Self];

    /// Whether this adds anything to `kept`, which sorts no later. A dearer copy never does: the
    /// most that its landing can save is the one move by which it is dearer.
    #[inline(always)]
    fn adds_to(self, kept: Self) -> bool {
        let (own, kept) = (self.entry(), kept.entry());
        let has_landed = own.way as u8 != Entry::NOT_LANDED;
        let another_landing = ((own.way ^ kept.way).wrapping_sub(1) < 255) & has_landed;
        (own.pegs() != kept.pegs()) | another_landing
    }
}

impl Stored for Narrow {
    const NONE: Narrow = u64::MAX;

    #[inline(always)]
    fn of(entry: Entry) -> Narrow {
        entry.pegs << u16::BITS | u64::from(entry.way)
    }

    #[inline(always)]
    fn entry(self) -> Entry {
        Entry {
            pegs: self >> u16::BITS,
            way: self as u16,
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
        [entry.pegs, entry.way.into()]
    }

    fn entry(self) -> Entry {
        Entry {
            pegs: self[0],
            way: self[1] as u16,
        }
    }

    fn all_in(words: &[u64]) -> &[Wide] {
        words.as_chunks().0
    }

    fn all_in_mut(words: &mut [u64]) -> &mut [Wide] {
        words.as_chunks_mut().0
    }
}
