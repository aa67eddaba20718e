//! Compiles a problem's [`Knowledge`] into tables.

use lastpeg_puzzle::{Pegs, Problem};
use lastpeg_theory::{Knowledge, PerSide};

use super::layers::pool::Pool;
use super::pagodas::sums::LaneFamilies;
use super::symmetries::Symmetries;
use super::tables::Tables;
use super::{Packing, PagodaLanes, PagodaSums};

/// The tables and the memory pool for one problem, which a search shares with all its checkpoints.
pub struct Setup {
    pub problem: Problem,
    pub packing: &'static Packing,
    pub symmetries: Symmetries,
    pub lanes: PagodaLanes,
    pub lane_families: LaneFamilies,
    pub tables: PerSide<Tables>,
    pub pool: Pool,
    pub roots: PerSide<Vec<Pegs>>,
    /// For each side, the least pagoda sums from which it could still reach a root of the other side.
    pub root_floors: PerSide<PagodaSums>,
}

impl Setup {
    pub fn new(knowledge: &Knowledge) -> Setup {
        let problem = knowledge.problem;
        let packing = Packing::of(problem.board_id());
        let lanes = PagodaLanes::new(&knowledge.type_counts, &knowledge.pagodas);
        let symmetries = Symmetries::new(packing, &knowledge.symmetries);
        let tables = |side| Tables::new(knowledge.heuristics[side].clone(), &lanes, &symmetries);
        Setup {
            tables: PerSide::new(tables),
            lane_families: lanes.families(problem.board(), &knowledge.symmetries),
            pool: Pool::new(packing.is_wide()),
            roots: PerSide::new(|side| side.roots(problem)),
            root_floors: PerSide::new(|side| lanes.least_of(side, &side.other().roots(problem))),
            problem,
            packing,
            symmetries,
            lanes,
        }
    }
}
