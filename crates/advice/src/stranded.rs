//! Finds the pegs of a lost game that can no longer be cleared.

use lastpeg_puzzle::{Pegs, Problem, set_bits};
use rustc_hash::FxHashSet;

use super::compact::Compact;

/// The limit on positions visited, which takes about a third of a second in a browser.
const MOST_POSITIONS: usize = 1 << 20;

/// Returns a smallest set of up to three holes that the goal needs empty, but that is never empty: in every
/// reachable position, at least one of them has a peg. Returns `None` if there is no such set, or if there
/// are too many positions to visit.
pub fn stranded(problem: Problem) -> Option<Pegs> {
    let compact = Compact::of(problem.board());
    let start = compact.pack(problem.start());
    let to_clear = start & !compact.pack(problem.finish().holes());
    // If the goal is one peg on any hole, the last peg need not be cleared.
    let may_stay = u32::from(problem.finish().holes().is_empty());
    let below = |bit: u8| set_bits(to_clear & (u64::MAX >> (63 - bit)));
    let mut suspects = Vec::new();
    for first in set_bits(to_clear) {
        for second in below(first) {
            suspects.extend(below(second).map(|third| 1u64 << first | 1 << second | 1 << third));
        }
    }
    let (mut seen, mut open) = (FxHashSet::default(), vec![start]);
    while let Some(position) = open.pop() {
        suspects.retain(|holes| position & holes != 0);
        if suspects.is_empty() || seen.len() > MOST_POSITIONS || position.count_ones() <= may_stay {
            return None;
        }
        let children = compact.legal(position).map(|jump| position ^ jump.holes);
        open.extend(children.filter(|&child| seen.insert(child)));
    }
    let fewest = suspects.into_iter().min_by_key(|holes| holes.count_ones());
    fewest.map(|holes| compact.unpack(holes))
}
