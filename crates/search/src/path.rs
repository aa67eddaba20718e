//! Recovers a solution from a position where the two sides meet. Nodes store no parents, so the path is
//! found by walking back through the layers.

use lastpeg_kernel::{Front, Packing, Setup};
use lastpeg_puzzle::{Hole, Jump, Pegs, Problem};
use lastpeg_theory::Side;

use super::Solution;

/// A side's stored node for a position, with `landed` mapped from the stored symmetric image to the
/// position's own orientation.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    pub g: u8,
    /// The pegs that can continue their move at no cost.
    pub landed: Pegs,
}

/// A function that looks a position up in a side's layers.
pub type Lookup<'a> = &'a dyn Fn(Side, Pegs) -> Option<Reached>;

pub fn reached(setup: &Setup, front: &Front, side: Side, pegs: Pegs) -> Option<Reached> {
    let layer = &front.layers[side.depth(setup.problem, pegs.len())];
    let node = setup.symmetries.find(layer, setup.packing.pack(pegs))?;
    let (g, landed) = (node.g, setup.packing.unpack(node.landed));
    Some(Reached { g, landed })
}

/// Returns the solution through a position that both sides have reached.
pub fn through(problem: Problem, meeting: Pegs, find: Lookup) -> Solution {
    let landed = |side| find(side, meeting).map_or(Pegs::NONE, |node| node.landed);
    let shared = landed(Side::Forward) & landed(Side::Backward);
    // If both sides have landed a peg in the same hole, their two moves join into one. Any such hole would
    // do, but choosing another would change the trace.
    let landing = shared
        .iter()
        .min_by_key(|&hole| Packing::of(problem.board_id()).bit(hole));
    let half = |side| walk_back(problem, side, meeting, landing, find);
    // Walking back undoes each side's jumps, which for the backward side plays them forward.
    let first_half = half(Side::Forward).into_iter().rev();
    let mut jumps: Vec<Jump> = first_half.map(Jump::reversed).collect();
    let forward_jumps = jumps.len();
    jumps.extend(half(Side::Backward));
    Solution {
        jumps,
        forward_jumps,
    }
}

/// Returns the jumps that lead from `pegs` back to the side's root, along a path that costs the node's g.
/// If `landing` is given, the first of them undoes a jump that landed there. Positions keep their real
/// orientation throughout, so no symmetry needs undoing.
fn walk_back(
    problem: Problem,
    side: Side,
    mut pegs: Pegs,
    mut landing: Option<Hole>,
    find: Lookup,
) -> Vec<Jump> {
    let (board, depth) = (problem.board(), side.depth(problem, pegs.len()));
    let step = |_| {
        let node = find(side, pegs)?;
        // If a peg can jump again but is not in `landed`, the path that landed it exceeded the cutoff or
        // cost more, so it is not the path that g counts.
        let is_listed = |hole| node.landed.contains(hole) || !side.can_continue(board, pegs, hole);
        let may_be_last =
            |undo: &Jump| landing.map_or_else(|| is_listed(undo.from), |hole| hole == undo.from);
        let mut undos = side.other().jumps(board, pegs).filter(may_be_last);
        let (undo, continued) = undos.find_map(|undo| {
            let parent = find(side, undo.toggle(pegs))?;
            let continued = parent.landed.contains(undo.to);
            (parent.g + u8::from(!continued) == node.g).then_some((undo, continued))
        })?;
        drop(undos);
        pegs = undo.toggle(pegs);
        landing = continued.then_some(undo.to);
        Some(undo)
    };
    let way: Option<Vec<Jump>> = (0..depth).map(step).collect();
    way.expect("every node has a parent in the layer before")
}
