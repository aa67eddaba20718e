//! Recovers a solution from a meeting. Nodes keep no parents, so it walks back through the layers.

use super::Solution;
use crate::kernel::{Front, Packing, Setup};
use crate::puzzle::{Hole, Jump, Pegs, Problem};
use crate::theory::Side;

/// What a side's layers say of a position, turned to face as that position does.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    pub g: u8,
    /// The pegs that can go on with their move at no cost.
    pub landed: Pegs,
}

pub type Lookup<'a> = &'a dyn Fn(Side, Pegs) -> Option<Reached>;

pub fn reached(setup: &Setup, front: &Front, side: Side, pegs: Pegs) -> Option<Reached> {
    let layer = &front.layers[side.depth(setup.problem, pegs.len())];
    let node = setup.symmetries.find(layer, setup.packing.pack(pegs))?;
    let (g, landed) = (node.g, setup.packing.unpack(node.landed));
    Some(Reached { g, landed })
}

/// The solution through a position that both sides have reached.
pub fn through(problem: Problem, meeting: Pegs, find: Lookup) -> Solution {
    let landed = |side| find(side, meeting).map_or(Pegs::NONE, |node| node.landed);
    let shared = landed(Side::Forward) & landed(Side::Backward);
    // Any would do, but the trace is pinned to this one.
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

/// The way from `pegs` to the side's root, at the node's own cost. With `landing`, the first step
/// takes back a jump that landed there. It works on true positions, so no symmetry needs undoing.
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
        // A landing that the node does not list was cut or dearer, so that way is not the one counted.
        let is_listed = |hole| node.landed.contains(hole) || !side.can_go_on(board, pegs, hole);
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
