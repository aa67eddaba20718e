use super::{Entry, Packed, Packing};

const BYTES: usize = size_of::<Packed>();
const NARROW_BYTES: usize = Entry::NARROW_BITS as usize / 8;

/// A function of a position that can be put together from its bytes.
pub struct ByteTable<T>(Box<[T; BYTES * 256]>);

impl<T: Copy> ByteTable<T> {
    pub fn new(packing: &Packing, empty: T, with_peg: impl Fn(T, u8) -> T) -> ByteTable<T> {
        let mut table = vec![empty; BYTES * 256];
        for (byte, values) in table.chunks_exact_mut(256).enumerate() {
            for value in 1..256_usize {
                let (bit, rest) = (
                    byte as u8 * 8 + value.trailing_zeros() as u8,
                    values[value & (value - 1)],
                );
                let is_hole = packing.holes >> bit & 1 == 1;
                values[value] = if is_hole { with_peg(rest, bit) } else { rest };
            }
        }
        ByteTable(table.try_into().ok().expect("it was made at this length"))
    }

    /// The value for each byte of the position, for the caller to combine. Unless `ANY_SIZE`, it is a narrow one.
    #[inline]
    pub fn by_byte<const ANY_SIZE: bool>(&self, pegs: Packed) -> impl Iterator<Item = &T> {
        let bytes = 0..if ANY_SIZE { BYTES } else { NARROW_BYTES };
        bytes.map(move |byte| &self.0[byte * 256 + (pegs >> (8 * byte) & 255) as usize])
    }
}
