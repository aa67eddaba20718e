//! All that a search is told about its problem.

use super::{Colouring, Estimate, Heuristic, Pagoda, PerSide, Side};
use crate::puzzle::{Pegs, Problem, Symmetry};

/// Whatever is switched off is left out.
#[derive(Clone, Debug)]
pub struct Knowledge {
    pub problem: Problem,
    /// A colouring under which the start and the goal are in different classes.
    pub refuted_by: Option<Colouring>,
    /// Those under which positions count as one. The identity comes first.
    pub symmetries: Vec<Symmetry>,
    pub heuristics: PerSide<Heuristic>,
    /// The count of each type of peg, as a pagoda.
    pub type_counts: Vec<Pagoda>,
    /// With each come its images under the symmetries.
    pub pagodas: Vec<Pagoda>,
}

impl Knowledge {
    pub fn images(&self, pegs: Pegs) -> impl Iterator<Item = Pegs> {
        self.symmetries.iter().map(move |each| each.pegs(pegs))
    }

    /// A node's h is the least over the pegs that have `landed`, and may go on with their move.
    pub fn estimate(&self, side: Side, pegs: Pegs, landed: Pegs) -> Estimate {
        Estimate::least(landed, |moving| {
            self.heuristics[side].estimate(pegs, moving)
        })
    }
}
