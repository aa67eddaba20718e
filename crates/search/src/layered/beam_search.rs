//! A beam search for a short win: the forward search, with each layer narrowed to its most promising nodes.
//!
//! It proves no lower bound. It only lowers `best` to the cost of a win that it has found. It always starts
//! from the root, because starting from an iteration's late layers costs about as much as it saves.

use std::sync::Arc;

use lastpeg_kernel::{
    ByteTable, CHUNK, Expansion, Front, Layer, PackedNode, PatternTable, Raggedness, Setup, cores,
    merge_lists, sorted_list,
};
use lastpeg_theory::Side;

use crate::any_win::Lookahead;
use crate::{Bound, Solution, WinSearch, Winnability, path};

/// The penalties that add up to a node's rank. These values did best in a search over weights, on the
/// paper's problems and those on Wiegleb's board. Tuning them helps the beam as much as a second pattern
/// database on the outermost holes does.
mod weight {
    pub const MOVE_MADE: u64 = 120;
    pub const MOVE_TO_COME: u64 = 54;
    /// The move under way cannot lower the database's bound, or there is none under way.
    pub const NO_GAIN_IN_SIGHT: u64 = 104;
    pub const AT_REST: u64 = 27;
    pub const RAGGEDNESS: u64 = 8;
    pub const CORNER_PEG: u64 = 84;
    /// The penalty for a peg in one of the database's holes. Any other peg's penalty grows with the square
    /// of its distance from the middle.
    pub const PATTERNED_PEG: u64 = 26;
}

pub struct BeamSearch {
    setup: Arc<Setup>,
    patterns: Option<Arc<PatternTable>>,
    width: usize,
    best: Bound,
    raggedness: Raggedness,
    peg_penalties: ByteTable<u64>,
    front: Front,
    /// The sorted children of each chunk of the newest layer that has been expanded so far.
    sorted_lists: Vec<Arc<Layer>>,
    pub expanded: u64,
    /// The search for any win, and the number of positions that it may still expand. It runs only if the
    /// beam ends while no win is known at all.
    fallback: Option<(WinSearch, usize)>,
    /// The shortest win found, which is set when the search ends.
    pub win: Option<Solution>,
}

impl BeamSearch {
    /// Creates a beam search that looks only for wins in fewer moves than `best`.
    pub fn new(
        setup: Arc<Setup>,
        patterns: Option<Arc<PatternTable>>,
        width: u32,
        best: Bound,
    ) -> BeamSearch {
        let (packing, board) = (setup.packing, setup.problem.board());
        let patterned = patterns
            .as_ref()
            .map_or(&[][..], |table| &table.database.holes);
        let peg_penalties = |hole| {
            let (across, down) = board.offset_from_middle(hole);
            let of_place = match patterned.contains(&hole) {
                true => weight::PATTERNED_PEG,
                false => (3 * (across * across + down * down) / 16) as u64,
            };
            of_place + weight::CORNER_PEG * u64::from(board.corners.contains(hole))
        };
        BeamSearch {
            raggedness: Raggedness::new(packing),
            peg_penalties: ByteTable::new(packing, 0, |sum, bit| {
                sum + peg_penalties(packing.hole(bit))
            }),
            front: Front::new(&setup, Side::Forward),
            setup,
            patterns,
            width: width as usize,
            best,
            sorted_lists: Vec::new(),
            expanded: 0,
            fallback: None,
            win: None,
        }
    }

    /// Returns a generous estimate of the bytes for all the beam's layers and the children of one layer.
    pub fn bytes(setup: &Setup, width: u32) -> u64 {
        const CHILDREN_PER_NODE: u64 = 40;
        let words = u64::from(width) * (2 * setup.problem.jump_count() as u64 + CHILDREN_PER_NODE);
        (8 * words) << u8::from(setup.pool.is_wide)
    }

    pub fn percent_done(&self) -> u8 {
        (100 * self.front.depth() / self.setup.problem.jump_count()) as u8
    }

    /// Works for one time slice, and returns whether the search has ended.
    #[inline(never)]
    pub fn work(&mut self) -> bool {
        if let Some((search, allowance)) = &mut self.fallback {
            let (work, verdict) = search.step();
            *allowance = allowance.saturating_sub(work + 1);
            self.expanded += work as u64;
            if let Some(Winnability::Won(jumps)) = &verdict {
                self.win = Some(Solution {
                    forward_jumps: jumps.len(),
                    jumps: jumps.clone(),
                });
            }
            return verdict.is_some() || *allowance == 0;
        }
        if !self.descend() {
            return false;
        }
        self.win = self.shortest_win();
        let needs_any = self.win.is_none() && self.best == Bound::INFINITE;
        let allowance = Lookahead::MOST_WORK.max(self.expanded as usize);
        self.fallback = needs_any.then(|| (WinSearch::new(self.setup.problem), allowance));
        !needs_any
    }

    /// Expands a group of chunks or, if none is left, builds the next layer. Returns whether the beam has
    /// reached the goal's peg count or run out of nodes.
    fn descend(&mut self) -> bool {
        let setup = &*self.setup;
        let layer = Expansion {
            setup,
            side: Side::Forward,
            front: &self.front,
            opposite: None,
            cutoff: Bound(self.best.0 - 1),
            floor: setup.root_floors.forward,
            patterns: self.patterns.as_deref(),
            most_nodes: u64::MAX,
        };
        let chunks = self.sorted_lists.len()
            ..layer
                .chunks()
                .min(self.sorted_lists.len() + cores::group_size());
        if chunks.is_empty() {
            self.expanded += self.front.newest().node_count();
            let children = merge_lists(std::mem::take(&mut self.sorted_lists), &setup.pool);
            let narrowed = self.narrowed(children);
            self.front.layers.push(narrowed);
        } else {
            let sorted =
                |chunk| Arc::new(sorted_list(layer.chunk(chunk, None).children, &setup.pool));
            self.sorted_lists.extend(cores::map(chunks, sorted));
        }
        self.front.depth() == self.setup.problem.jump_count()
            || self.front.newest().node_count() == 0
    }

    /// Ranks a node, where lower is better. Ranking by moves alone leads to dead ends, so the placement of
    /// the pegs counts too.
    #[inline(never)]
    fn rank(&self, node: PackedNode) -> u32 {
        let continuing_rules = self.setup.tables.forward.continuing_rules(node);
        let (h, falls) = match &self.patterns {
            Some(table) => table.bound_and_can_lower(node.pegs, continuing_rules),
            None => (0, false),
        };
        let cost = weight::MOVE_MADE * u64::from(node.g)
            + weight::MOVE_TO_COME * u64::from(h)
            + weight::NO_GAIN_IN_SIGHT * u64::from(!falls)
            + weight::AT_REST * u64::from(node.landed == 0)
            + weight::RAGGEDNESS * self.raggedness.of(node.pegs)
            + self
                .peg_penalties
                .fold::<true, _>(node.pegs, 0, |all, some| all + some);
        (cost << 16 | Raggedness::tie(node.pegs, 16)) as u32
    }

    fn narrowed(&self, layer: Arc<Layer>) -> Arc<Layer> {
        if layer.node_count() <= self.width as u64 {
            return layer;
        }
        let pool = &self.setup.pool;
        let ranks = cores::map(0..layer.chunk_count(), |chunk| {
            let nodes = layer.nodes(chunk * CHUNK..(chunk + 1) * CHUNK);
            Vec::from_iter(nodes.map(|node| self.rank(node)))
        })
        .concat();
        let worst = kth_smallest(&ranks, self.width);
        let nodes = layer.nodes(0..usize::MAX).zip(ranks);
        let mut words = Vec::new();
        for (node, _) in nodes.filter(|&(_, rank)| rank <= worst).take(self.width) {
            let entries = (node.place..).map_while(|place| layer.entry(place));
            let own = entries.take_while(|entry| entry.pegs() == node.pegs);
            own.for_each(|entry| entry.store(&mut words, pool.is_wide));
        }
        Arc::new(sorted_list(words, pool))
    }

    fn shortest_win(&self) -> Option<Solution> {
        let Setup {
            problem,
            packing,
            roots,
            ..
        } = &*self.setup;
        let ends = self
            .front
            .newest()
            .nodes(0..usize::MAX)
            .map(|node| (node.g, packing.unpack(node.pegs)));
        let (_, goal) = ends
            .filter(|(_, pegs)| roots.backward.contains(pegs))
            .min_by_key(|end| end.0)?;
        let find = |side, pegs| {
            (side == Side::Forward).then(|| path::reached(&self.setup, &self.front, side, pegs))?
        };
        Some(path::through(*problem, goal, &find))
    }
}

/// Returns the greatest of the `count` smallest ranks, or `u32::MAX` if there are fewer than `count`.
fn kth_smallest(ranks: &[u32], count: usize) -> u32 {
    match count <= ranks.len() {
        true => *ranks.to_vec().select_nth_unstable(count - 1).1,
        false => u32::MAX,
    }
}
