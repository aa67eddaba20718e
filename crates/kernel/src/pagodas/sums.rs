//! Holds a position's sums under many pagodas in one SIMD vector, so that one comparison tests them all.

use std::ops::{Add, Neg};

use lastpeg_puzzle::{Board, Hole, Pegs, Symmetry};
use lastpeg_theory::{Pagoda, PegType, Side};
use wide::i8x32;

/// One sum per pagoda. The backward side negates the sums, so that on either side a sum never rises.
#[derive(Clone, Copy, Default)]
pub struct PagodaSums(i8x32);

/// A bit mask of the lanes in which a position's sum is below the floor.
#[derive(Clone, Copy)]
pub struct Failures(u32);

impl PagodaSums {
    pub const LANES: usize = 32;
    pub const ZERO: PagodaSums = PagodaSums(i8x32::ZERO);
    /// A value below every position's sums, which is the identity for [`PagodaSums::max`].
    pub const LEAST: PagodaSums = PagodaSums(i8x32::MIN);

    #[inline(always)]
    #[must_use]
    pub fn max(self, other: PagodaSums) -> PagodaSums {
        PagodaSums(self.0.max(other.0))
    }

    #[must_use]
    pub fn min(self, other: PagodaSums) -> PagodaSums {
        PagodaSums(self.0.min(other.0))
    }

    #[inline(always)]
    pub fn below(self, floor: PagodaSums) -> Failures {
        Failures(floor.0.simd_gt(self.0).to_bitmask())
    }

    /// Returns how far each sum can fall without going below its floor, or -1 if it is below already.
    #[inline(always)]
    #[must_use]
    pub fn spare_over(self, floor: PagodaSums) -> PagodaSums {
        PagodaSums(self.0.saturating_sub(floor.0).max(i8x32::splat(-1)))
    }

    #[inline(always)]
    pub fn to_array(self) -> [i8; PagodaSums::LANES] {
        self.0.to_array()
    }

    pub fn lane(self, lane: usize) -> i32 {
        self.0.to_array()[lane].into()
    }
}

impl Add for PagodaSums {
    type Output = PagodaSums;
    #[inline(always)]
    fn add(self, other: PagodaSums) -> PagodaSums {
        PagodaSums(self.0 + other.0)
    }
}

impl Neg for PagodaSums {
    type Output = PagodaSums;
    fn neg(self) -> PagodaSums {
        PagodaSums(-self.0)
    }
}

impl Failures {
    #[inline(always)]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub fn peg_types(self) -> u32 {
        self.0 & ((1 << PegType::ALL.len()) - 1)
    }

    #[inline(always)]
    pub fn pagodas(self) -> u32 {
        self.0 & !self.peg_types()
    }
}

/// The pagoda of each lane. The first four lanes are reserved for the peg-type counts, and are empty if those
/// are not in use.
pub struct PagodaLanes {
    lanes: Vec<Option<Pagoda>>,
}

impl PagodaLanes {
    /// Each pagoda's range must fit a signed byte.
    pub fn new(type_counts: &[Pagoda], pagodas: &[Pagoda]) -> PagodaLanes {
        let counts = PegType::ALL.map(|peg_type| type_counts.get(peg_type.index()).cloned());
        let others = pagodas.iter().cloned().map(Some);
        PagodaLanes {
            lanes: counts.into_iter().chain(others).collect(),
        }
    }

    pub fn pagoda(&self, lane: usize) -> Option<&Pagoda> {
        self.lanes.get(lane)?.as_ref()
    }

    pub fn of_hole(&self, side: Side, hole: Hole) -> PagodaSums {
        let weight = |lane| {
            self.pagoda(lane)
                .map_or(0, |p| side.sign() * p.weight(hole)) as i8
        };
        PagodaSums(i8x32::from_array(std::array::from_fn(weight)))
    }

    pub fn of(&self, side: Side, pegs: Pegs) -> PagodaSums {
        let weights = pegs.iter().map(|hole| self.of_hole(side, hole));
        weights.fold(PagodaSums::ZERO, Add::add)
    }

    pub fn least_of(&self, side: Side, positions: &[Pegs]) -> PagodaSums {
        let sums = positions.iter().map(|&pegs| self.of(side, pegs));
        sums.reduce(PagodaSums::min).unwrap_or_default()
    }

    pub fn families(&self, board: &Board, symmetries: &[Symmetry]) -> LaneFamilies {
        let family = |lane: &Option<Pagoda>| {
            let image = |&s: &Symmetry| lane.as_ref().map(|pagoda| pagoda.image(board, s));
            let images: Vec<Option<Pagoda>> = symmetries.iter().map(image).collect();
            let places = 0..self.lanes.len();
            places
                .filter(|&i| images.contains(&self.lanes[i]))
                .collect()
        };
        LaneFamilies(self.lanes.iter().map(family).collect())
    }
}

/// For each lane, the lanes that hold its pagoda's images.
pub struct LaneFamilies(Vec<Vec<usize>>);

impl LaneFamilies {
    /// Returns the floor for a side that must reach one of the other side's positions, given the `highest`
    /// sums among those positions. The sums are negated because the sides use opposite signs. Only one image
    /// of each position is stored, so each lane takes the highest sum in its whole family.
    pub fn floor_to_reach(&self, highest: PagodaSums) -> PagodaSums {
        let highest = highest.0.to_array();
        PagodaSums(i8x32::from_array(std::array::from_fn(|lane| {
            let family = self.0.get(lane).into_iter().flatten();
            family
                .map(|&i| highest[i])
                .max()
                .map_or(0, i8::saturating_neg)
        })))
    }
}
