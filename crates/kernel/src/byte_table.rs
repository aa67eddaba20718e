//! Evaluates a function of a packed position with one table look-up per byte.

use super::{Packed, Packing};

const BYTES: usize = size_of::<Packed>();

/// A table with a value for every state of every byte of a packed position. It suits functions whose results
/// for the bytes can be combined, such as a sum of weights over the pegs.
pub struct ByteTable<T>(Box<[T; BYTES * 256]>);

impl<T: Copy> ByteTable<T> {
    /// Builds the table. A byte with no pegs has the value `empty`, and `with_peg(value, bit)` adds one peg.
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

    /// Combines the values of the position's bytes. Unless `ANY_SIZE` is set, the board must be narrow, and
    /// only six bytes are read. The loop is unrolled by hand because the worker is optimised for size, so the
    /// compiler would not unroll it.
    #[inline(always)]
    pub fn fold<const ANY_SIZE: bool, All>(
        &self,
        pegs: Packed,
        mut all: All,
        add: impl Fn(All, &T) -> All,
    ) -> All {
        all = add(add(all, self.of_byte(pegs, 0)), self.of_byte(pegs, 1));
        all = add(add(all, self.of_byte(pegs, 2)), self.of_byte(pegs, 3));
        all = add(add(all, self.of_byte(pegs, 4)), self.of_byte(pegs, 5));
        match ANY_SIZE {
            true => add(add(all, self.of_byte(pegs, 6)), self.of_byte(pegs, 7)),
            false => all,
        }
    }

    #[inline(always)]
    fn of_byte(&self, pegs: Packed, byte: usize) -> &T {
        &self.0[byte * 256 + (pegs >> (8 * byte) & 255) as usize]
    }
}
