//! Which of a side's rules a position allows, from a few look-ups.

use wide::u64x2;

use super::{ByteTable, Packed, PackedJump, Packing};

/// By pegs and by empty holes: a bit for each of a batch of rules that the byte allows.
pub struct Allowed([ByteTable<u64x2>; 2]);

impl Allowed {
    pub const RULES: usize = 128;

    pub fn new(packing: &Packing, rules: &[PackedJump], backward: bool) -> Allowed {
        Allowed([true, false].map(|peg| {
            // The rules that a peg, or an empty hole, stands in the way of.
            let mut blocked = [0_u128; 64];
            for (place, packed) in rules.iter().enumerate() {
                for (bit, needs_peg) in [
                    (packed.from, true),
                    (packed.over, !backward),
                    (packed.to, false),
                ] {
                    blocked[usize::from(bit)] |= u128::from(needs_peg != peg) << place;
                }
            }
            let halves = |rules: u128| u64x2::from_array([rules as u64, (rules >> 64) as u64]);
            let all = halves(u128::MAX >> (Allowed::RULES - rules.len()));
            ByteTable::new(packing, all, |allowed, bit| {
                allowed & halves(!blocked[usize::from(bit)])
            })
        }))
    }

    #[inline(always)]
    fn rules<const ANY_SIZE: bool>(&self, pegs: Packed) -> u128 {
        let [by_pegs, by_holes] = &self.0;
        let both = |all: u64x2, some: &u64x2| all & *some;
        let allowed = by_pegs.fold::<ANY_SIZE, _>(pegs, !u64x2::ZERO, both);
        let [low, high] = by_holes
            .fold::<ANY_SIZE, _>(!pegs, allowed, both)
            .to_array();
        u128::from(high) << 64 | u128::from(low)
    }
}

/// The places of the rules, in order.
pub struct Playable<'a, const ANY_SIZE: bool> {
    pegs: Packed,
    /// Those left of the batch that begins at `first`.
    rest: u128,
    first: u16,
    more: &'a [Allowed],
}

impl<'a, const ANY_SIZE: bool> Playable<'a, ANY_SIZE> {
    #[inline(always)]
    pub fn new(pegs: Packed, allowed: &Allowed, more: &'a [Allowed]) -> Self {
        Playable {
            pegs,
            rest: allowed.rules::<ANY_SIZE>(pegs),
            first: 0,
            more,
        }
    }
}

impl<const ANY_SIZE: bool> Iterator for Playable<'_, ANY_SIZE> {
    type Item = u16;

    #[inline(always)]
    fn next(&mut self) -> Option<u16> {
        while self.rest == 0 {
            ANY_SIZE.then_some(())?;
            self.rest = self.more.split_off_first()?.rules::<true>(self.pegs);
            self.first += Allowed::RULES as u16;
        }
        let place = self.first + self.rest.trailing_zeros() as u16;
        self.rest &= self.rest - 1;
        Some(place)
    }
}
