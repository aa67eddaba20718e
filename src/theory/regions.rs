//! Merson regions: sets of holes that, while full, lose a peg only to a move that starts inside.

use super::PegType;
use crate::puzzle::{Board, Pegs, set_bits};

/// A board's smallest regions, corners left out, or the best 16 of them. A set of them is a mask of their places in `all`.
#[derive(Clone, Debug)]
pub struct Regions {
    pub all: Vec<Pegs>,
    /// For each region, the mask of those that share a hole with it, itself included.
    overlaps: Vec<u16>,
    /// For each mask, the most disjoint regions in it.
    most_disjoint: Vec<u8>,
}

impl Regions {
    const MOST: usize = 16;
    /// The search's tables have a bit for each type of hole in a region.
    const LARGEST: usize = 4;

    pub fn of(board: &Board) -> Regions {
        let (mut found, mut closed) = (Vec::new(), Vec::new());
        for hole in (board.holes - board.corners).iter() {
            close(board, Pegs::only(hole), &mut found);
        }
        for region in found {
            if let Err(place) = closed.binary_search(&region) {
                closed.insert(place, region);
            }
        }
        let is_smallest = |&r: &Pegs| !closed.iter().any(|&s| s != r && r.contains_all(s));
        let has_each_type_once = |&r: &Pegs| PegType::ALL.iter().all(|t| t.among(r).len() <= 1);
        let all = closed.iter().copied().filter(is_smallest);
        let mut all: Vec<Pegs> = all.filter(has_each_type_once).collect();
        if all.len() > Self::MOST {
            all = best_of(board, all);
        }

        let mut regions = Regions {
            all,
            overlaps: Vec::new(),
            most_disjoint: vec![0],
        };
        let overlapping = |&region: &Pegs| regions.mask(|other| !(region & other).is_empty());
        regions.overlaps = regions.all.iter().map(overlapping).collect();
        for mask in 1..1_usize << regions.all.len() {
            let clear_of_first = !usize::from(regions.overlaps[mask.trailing_zeros() as usize]);
            let with_first = 1 + regions.most_disjoint[mask & clear_of_first];
            let without_first = regions.most_disjoint[mask & (mask - 1)];
            regions.most_disjoint.push(with_first.max(without_first));
        }
        regions
    }

    pub fn mask(&self, mut wanted: impl FnMut(Pegs) -> bool) -> u16 {
        let places = self.all.iter().enumerate();
        places.fold(0, |mask, (i, &r)| mask | u16::from(wanted(r)) << i)
    }

    #[inline(always)]
    pub fn most_disjoint(&self, mask: u16) -> u8 {
        self.most_disjoint[usize::from(mask)]
    }

    /// One largest set of disjoint regions in `mask`.
    pub fn packing(&self, mut mask: u16) -> Vec<Pegs> {
        let mut packing = Vec::new();
        for place in set_bits(u64::from(mask)).map(usize::from) {
            let rest = mask & !self.overlaps[place];
            if mask >> place & 1 == 1 && self.most_disjoint(rest) + 1 == self.most_disjoint(mask) {
                packing.push(self.all[place]);
                mask = rest;
            }
        }
        packing
    }
}

/// The outermost regions, which stay full longest: first those that overlap no other, then any that fit.
/// Each comes with all its images, so that mirrored positions have the same h.
fn best_of(board: &Board, mut regions: Vec<Pegs>) -> Vec<Pegs> {
    let remoteness = |region: Pegs| {
        region
            .iter()
            .map(|hole| board.remoteness(hole))
            .sum::<i32>()
            / region.len() as i32
    };
    regions.sort_by_cached_key(|&region| (region.len(), std::cmp::Reverse(remoteness(region))));
    let mut chosen: Vec<Pegs> = Vec::new();
    for may_overlap in [false, true] {
        for &region in &regions {
            let mut more = chosen.clone();
            for image in board.symmetries.iter().map(|each| each.pegs(region)) {
                if !more.contains(&image) {
                    more.push(image);
                }
            }
            let covered = more.iter().fold(Pegs::NONE, |all, &each| all | each);
            let is_disjoint = covered.len() == more.iter().map(|each| each.len()).sum::<usize>();
            if more.len() <= Regions::MOST && (may_overlap || is_disjoint) {
                chosen = more;
            }
        }
    }
    chosen
}

/// Grows `region` in every way until each jump over one of its holes starts or ends in it.
fn close(board: &Board, region: Pegs, closed: &mut Vec<Pegs>) {
    let mut jumps = board.jumps.iter();
    match jumps.find(|jump| region & jump.holes() == Pegs::only(jump.over)) {
        None => closed.push(region),
        Some(_) if region.len() == Regions::LARGEST => {}
        Some(breach) => {
            for end in (breach.holes() - region - board.corners).iter() {
                close(board, region.with(end), closed);
            }
        }
    }
}
