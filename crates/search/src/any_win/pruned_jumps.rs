//! Generates only the jumps that a set of pagodas allows.

use lastpeg_kernel::{ByteTable, Packed, Packing, PagodaLanes, PagodaSums};
use lastpeg_puzzle::set_bits;
use lastpeg_theory::{PerSide, Side};

/// A generator of children that leaves out any whose sum for some pagoda is below its floor.
pub struct PrunedJumps {
    pub packing: &'static Packing,
    /// A table of a position's pagoda sums for the forward side. The backward side's are their negation.
    sums: ByteTable<PagodaSums>,
    /// The change that a jump makes to a side's sums, indexed by the jump's group and then by the bit that
    /// it starts from.
    changes: PerSide<Vec<[PagodaSums; 64]>>,
}

impl PrunedJumps {
    pub fn new(packing: &'static Packing, lanes: &PagodaLanes) -> PrunedJumps {
        let mut of_bit = [PagodaSums::ZERO; 64];
        for bit in set_bits(packing.holes) {
            of_bit[usize::from(bit)] = lanes.of_hole(Side::Forward, packing.hole(bit));
        }
        let changes = |side, group| {
            std::array::from_fn(|from| {
                let jump = packing.jump(from as u8, group);
                let [from, over, to] =
                    [jump.from, jump.over, jump.to].map(|bit| of_bit[usize::from(bit)]);
                match side {
                    Side::Forward => to + -(from + over),
                    Side::Backward => from + -(to + over),
                }
            })
        };
        let groups = || 0..packing.group_count();
        PrunedJumps {
            packing,
            sums: ByteTable::new(packing, PagodaSums::ZERO, |sums, bit| {
                sums + of_bit[usize::from(bit)]
            }),
            changes: PerSide::new(|side| groups().map(|each| changes(side, each)).collect()),
        }
    }

    #[inline]
    fn sums(&self, side: Side, pegs: Packed) -> PagodaSums {
        let sums = self
            .sums
            .fold::<true, _>(pegs, PagodaSums::ZERO, |all, &some| all + some);
        if side == Side::Forward { sums } else { -sums }
    }

    /// Returns the floors for `side`: each pagoda's least sum over `targets`. A position below a floor can
    /// reach none of them.
    pub fn floor(&self, side: Side, targets: &[Packed]) -> PagodaSums {
        let sums = targets.iter().map(|&pegs| self.sums(side, pegs));
        sums.reduce(PagodaSums::min).unwrap_or_default()
    }

    #[inline]
    pub fn for_each_child(
        &self,
        pegs: Packed,
        side: Side,
        floor: PagodaSums,
        mut visit: impl FnMut(Packed),
    ) {
        let sums = self.sums(side, pegs);
        let passable = if side == Side::Forward { pegs } else { !pegs };
        for (group, changes) in self.changes[side].iter().enumerate() {
            for from in set_bits(self.packing.movers(pegs, passable, group)) {
                if !(sums + changes[usize::from(from)]).below(floor).any() {
                    visit(pegs ^ self.packing.jump(from, group).holes);
                }
            }
        }
    }
}
