//! Lists every position that one side of a problem can reach, for problems that are small enough.

use lastpeg_kernel::{Packed, Packing};
use lastpeg_puzzle::Problem;
use lastpeg_theory::{Estimate, Heuristic, Side};
use rustc_hash::FxHashMap;

/// A position, with the cost in moves of the cheapest paths to it from one side's roots.
#[derive(Clone, Copy)]
pub struct Reachable {
    pub position: Packed,
    pub g: u8,
    /// The pegs that have just landed on some cheapest path, and can continue their move at no cost.
    landed: Packed,
}

impl Reachable {
    /// Returns the least h that the position has at the end of any of its cheapest paths.
    pub fn h(self, packing: &Packing, heuristic: &Heuristic) -> u8 {
        let pegs = packing.unpack(self.position);
        let estimate = |moving| heuristic.estimate(pegs, moving);
        Estimate::least(packing.unpack(self.landed), estimate).h
    }
}

/// Searches breadth-first from the side's roots, through the positions that `keep` accepts.
/// It returns them layer by layer, or `None` as soon as there are more than `most`.
pub fn reachable(
    problem: Problem,
    side: Side,
    most: usize,
    keep: &dyn Fn(Reachable) -> bool,
) -> Option<Vec<Reachable>> {
    let packing = Packing::of(problem.board_id());
    let is_backward = side == Side::Backward;
    let root = |pegs| Reachable {
        position: packing.pack(pegs),
        g: 0,
        landed: 0,
    };
    let mut all: Vec<Reachable> = side.roots(problem).into_iter().map(root).collect();
    let mut layer_start = 0;
    for _ in 0..problem.jump_count() {
        let mut next = FxHashMap::<Packed, Reachable>::default();
        for parent in &all[layer_start..] {
            packing.for_each_jump(parent.position, is_backward, |jump| {
                let position = parent.position ^ jump.holes;
                let child = Reachable {
                    position,
                    g: parent.g + u8::from(parent.landed >> jump.from & 1 == 0),
                    landed: packing.launch_holes(position, is_backward) & 1 << jump.to,
                };
                let known = next.entry(position).or_insert(child);
                if child.g < known.g {
                    *known = child;
                } else if child.g == known.g {
                    known.landed |= child.landed;
                }
            });
        }
        layer_start = all.len();
        for child in next.into_values().filter(|&child| keep(child)) {
            all.push(child);
            if all.len() > most {
                return None;
            }
        }
    }
    Some(all)
}
