//! A position's sums under many pagodas, side by side in one vector, so that one comparison makes every test.

use std::ops::{Add, Neg};

use wide::i8x32;

use crate::puzzle::{Board, Hole, Pegs, Symmetry};
use crate::theory::{Pagoda, PegType, Side};

/// A lane for each pagoda. The backward side negates them, so that on both sides they only fall.
#[derive(Clone, Copy, Default)]
pub struct PagodaSums(i8x32);

/// The lanes in which a position's sums are too low, a bit for each.
#[derive(Clone, Copy)]
pub struct Failures(u32);

impl PagodaSums {
    pub const LANES: usize = 32;
    pub const ZERO: PagodaSums = PagodaSums(i8x32::ZERO);
    /// No position's are lower.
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

    /// How far each can fall and not be below its floor, or -1 if it is below already.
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

/// Which pagoda each lane sums: the counts of the peg types come first, and may be left empty.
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
    /// The floor for a side that must reach a position of the other side's, given the highest sums among
    /// those. Only one image of each is stored, so the floor must allow for the rest.
    pub fn floor_facing(&self, highest: PagodaSums) -> PagodaSums {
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
