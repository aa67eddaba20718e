//! Collects the heuristics, pagodas and symmetries that a search uses for one problem.

use lastpeg_puzzle::{Pegs, Problem, Symmetry};

use super::{Colouring, Estimate, Heuristic, Pagoda, PerSide, Side};

/// The domain knowledge that a search uses. Any technique that its options switch off is left out.
#[derive(Clone, Debug)]
pub struct Knowledge {
    pub problem: Problem,
    /// A colouring under which the start and the goal are in different classes.
    pub refuted_by: Option<Colouring>,
    /// The symmetries under which positions count as duplicates. The identity comes first.
    pub symmetries: Vec<Symmetry>,
    pub heuristics: PerSide<Heuristic>,
    /// The count of each type of peg, as a pagoda.
    pub type_counts: Vec<Pagoda>,
    /// The pagodas used for pruning. The list includes every pagoda's images under `symmetries`.
    pub pagodas: Vec<Pagoda>,
}

impl Knowledge {
    pub fn images(&self, pegs: Pegs) -> impl Iterator<Item = Pegs> {
        self.symmetries.iter().map(move |each| each.pegs(pegs))
    }

    /// Returns a node's h: the least estimate over the pegs in `landed`, any of which may continue its move.
    /// If `landed` is empty, no move is under way.
    pub fn estimate(&self, side: Side, pegs: Pegs, landed: Pegs) -> Estimate {
        Estimate::least(landed, |moving| {
            self.heuristics[side].estimate(pegs, moving)
        })
    }
}
