//! Tests many of a side's rules at once for legality and pruning, using bit sets.

use lastpeg_puzzle::set_bits;
use wide::u64x2;

use crate::{ByteTable, Packed, PackedJump, Packing, PagodaSums};

/// A subset of the rules of one [`RuleGroup`], with a bit for each rule.
pub type RuleSet = u128;

/// A jump or un-jump, and the amount by which it lowers each pagoda sum.
pub type RuleCost = (PackedJump, PagodaSums);

/// The look-up tables for up to 128 consecutive rules, which is as many as fit a [`RuleSet`].
pub struct RuleGroup {
    first: u16,
    /// The rules that are not blocked by a position's pegs (first table) or by its empty holes (second
    /// table). A rule is legal if both tables allow it.
    allowed: [ByteTable<u64x2>; 2],
    /// For each bit, the rules that start from that hole.
    leaving: [RuleSet; 64],
    /// The most by which any of the rules lowers each sum.
    greatest_drops: PagodaSums,
    /// `too_costly[spare + 1][lane]` is the set of rules that lower the lane's sum by more than `spare`.
    /// `spare` is the sum's margin over its floor, or -1 if the sum is already below it.
    too_costly: Vec<[RuleSet; PagodaSums::LANES]>,
}

/// The rules that would take a sum below its floor.
pub struct Pruned {
    pub by_peg_type: RuleSet,
    pub all: RuleSet,
}

impl RuleGroup {
    pub fn all(packing: &Packing, rules: &[RuleCost], backward: bool) -> Vec<RuleGroup> {
        let size = RuleSet::BITS as usize;
        let groups = (0..).step_by(size).zip(rules.chunks(size));
        groups
            .map(|(first, rules)| RuleGroup::new(packing, first, rules, backward))
            .collect()
    }

    fn new(packing: &Packing, first: u16, rules: &[RuleCost], backward: bool) -> RuleGroup {
        let (mut leaving, mut too_costly) = ([0; 64], Vec::new());
        let mut greatest_drops = PagodaSums::ZERO;
        for (place, &(jump, drops)) in rules.iter().enumerate() {
            leaving[usize::from(jump.from)] |= 1 << place;
            greatest_drops = greatest_drops.max(drops);
            for lane in 0..PagodaSums::LANES {
                let rows = drops.lane(lane) as usize + 1;
                too_costly.resize(rows.max(too_costly.len()), [0; _]);
                for row in &mut too_costly[..rows] {
                    row[lane] |= 1 << place;
                }
            }
        }
        RuleGroup {
            allowed: [true, false].map(|peg| allowed_by(packing, rules, backward, peg)),
            first,
            leaving,
            greatest_drops,
            too_costly,
        }
    }

    /// Returns the rules that are legal in this position. Unless `ANY_SIZE` is set, the board must be narrow.
    #[inline(always)]
    pub fn playable<const ANY_SIZE: bool>(&self, pegs: Packed) -> RuleSet {
        let [by_pegs, by_holes] = &self.allowed;
        let both = |all: u64x2, some: &u64x2| all & *some;
        let allowed = by_pegs.fold::<ANY_SIZE, _>(pegs, !u64x2::ZERO, both);
        let [low, high] = by_holes
            .fold::<ANY_SIZE, _>(!pegs, allowed, both)
            .to_array();
        u128::from(high) << 64 | u128::from(low)
    }

    /// Returns the legal rules on a board of any size. It is never inlined, and is for use outside the inner
    /// loop.
    #[inline(never)]
    pub fn playable_on_any_board(&self, pegs: Packed) -> RuleSet {
        self.playable::<true>(pegs)
    }

    #[inline(always)]
    pub fn leaving(&self, holes: Packed) -> RuleSet {
        // Most nodes have one landing or none, so the first is handled without a branch.
        let first = self.leaving[holes.trailing_zeros() as usize % 64];
        let mut all = first & u128::from(holes != 0).wrapping_neg();
        for hole in set_bits(holes & holes.wrapping_sub(1)) {
            all |= self.leaving[usize::from(hole)];
        }
        all
    }

    #[inline(always)]
    pub fn pruned(&self, sums: PagodaSums, floor: PagodaSums) -> Pruned {
        let spare = sums.spare_over(floor);
        let (at_risk, spare) = (spare.below(self.greatest_drops), spare.to_array());
        let too_costly = |lanes: u32| {
            let mut all = 0;
            for lane in set_bits(lanes.into()).map(usize::from) {
                let lane = lane % PagodaSums::LANES;
                all |= self.too_costly[(spare[lane] + 1) as usize][lane];
            }
            all
        };
        let by_peg_type = too_costly(at_risk.peg_types());
        Pruned {
            by_peg_type,
            all: by_peg_type | too_costly(at_risk.pagodas()),
        }
    }

    /// Yields each rule of the set in order, as its bit in the set and its index in the side's rules.
    #[inline(always)]
    pub fn members(&self, mut set: RuleSet) -> impl Iterator<Item = (RuleSet, u16)> + use<> {
        let first = self.first;
        std::iter::from_fn(move || {
            (set != 0).then_some(())?;
            let (bit, place) = (set & set.wrapping_neg(), set.trailing_zeros() as u16);
            set &= set - 1;
            Some((bit, first + place))
        })
    }
}

/// Builds the table of the rules that are not blocked by a set of pegs or, if `peg` is false, by a set of
/// empty holes.
fn allowed_by(
    packing: &Packing,
    rules: &[RuleCost],
    backward: bool,
    peg: bool,
) -> ByteTable<u64x2> {
    let mut blocked = [0_u128; 64];
    for (place, (packed, _)) in rules.iter().enumerate() {
        for (bit, needs_peg) in [
            (packed.from, true),
            (packed.over, !backward),
            (packed.to, false),
        ] {
            blocked[usize::from(bit)] |= u128::from(needs_peg != peg) << place;
        }
    }
    let halves = |rules: u128| u64x2::from_array([rules as u64, (rules >> 64) as u64]);
    let all = halves(RuleSet::MAX >> (RuleSet::BITS as usize - rules.len()));
    ByteTable::new(packing, all, |allowed, bit| {
        allowed & halves(!blocked[usize::from(bit)])
    })
}
