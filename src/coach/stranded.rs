//! Which pegs of a lost game can no longer be fetched.

use rustc_hash::FxHashSet;

use super::compact::Compact;
use crate::puzzle::{Hole, Pegs, Problem, set_bits};
use crate::theory::{PositionClass, sort_stably};

/// About a third of a second in a browser.
const MOST_POSITIONS: usize = 1 << 20;

/// The fewest holes, three at most, that every line of play leaves a peg on at all times, though the goal needs them empty.
/// `None` if there are none, or too many positions to visit.
pub fn stranded(problem: Problem) -> Option<Pegs> {
    let compact = Compact::of(problem.board());
    let start = compact.pack(problem.start());
    let to_clear = start & !compact.pack(problem.finish().holes());
    // With any hole for a goal, the last peg may stay.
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

/// A peg that can be left where it stands while the rest come down to one, the outermost such that a short search finds.
pub fn straggler(problem: Problem) -> Option<Hole> {
    const BEAM: usize = 300;
    let (board, start) = (problem.board(), problem.start());
    let compact = Compact::of(board);
    let neighbours: Vec<u64> = board
        .holes
        .iter()
        .map(|hole| compact.pack(board.neighbours(hole)))
        .collect();
    let exposure = |position: u64| -> u64 {
        let open = set_bits(position).map(|bit| neighbours[usize::from(bit)] & position);
        open.map(|touching| 6 - u64::from(touching.count_ones()))
            .sum()
    };
    let can_be_left = |&hole: &Hole| {
        let fixed = compact.pack(Pegs::only(hole));
        let mut layer = vec![[0, compact.pack(start) ^ fixed]];
        for _ in 2..start.len() {
            let mut next = Vec::new();
            for [_, position] in layer {
                let jumps = compact
                    .legal(position)
                    .filter(|jump| jump.holes & fixed == 0);
                next.extend(
                    jumps.map(|jump| [exposure(position ^ jump.holes), position ^ jump.holes]),
                );
            }
            next.sort_unstable();
            next.dedup();
            next.truncate(BEAM);
            layer = next;
        }
        !layer.is_empty()
    };
    let rest_may_be_one = |&hole: &Hole| {
        !PositionClass::of(board, start.without(hole))
            .finishes(board)
            .is_empty()
    };
    let mut pegs: Vec<Hole> = (start - problem.finish().holes())
        .iter()
        .filter(rest_may_be_one)
        .collect();
    sort_stably(&mut pegs, |&hole| {
        (0, i32::MAX.abs_diff(board.remoteness(hole)))
    });
    pegs.into_iter().find(can_be_left)
}
