//! All that is worked out once for a problem, and shared by a search and its checkpoints.

use std::sync::{Mutex, PoisonError};

use super::hint::Lookahead;
use super::mirror::Mirror;
use super::pool::Pool;
use super::resources::Resources;
use super::tables::Tables;
use super::{Options, Switch};
use crate::puzzle::{Packing, Problem};
use crate::theory::{Colouring, Heuristic, PerSide};

pub struct Setup {
    pub problem: Problem,
    pub options: Options,
    pub packing: &'static Packing,
    pub refuted_by: Option<Colouring>,
    pub mirror: Mirror,
    pub resources: Resources,
    pub tables: PerSide<Tables>,
    pub pool: Pool,
    lookahead: Mutex<Lookahead>,
}

impl Setup {
    pub fn new(problem: Problem, options: Options) -> Setup {
        let packing = Packing::of(problem.board_id());
        let mut symmetries = problem.symmetries();
        if !options.has(Switch::Symmetry) {
            symmetries.truncate(1);
        }
        let refuted_by =
            Colouring::refuting(problem).filter(|_| options.has(Switch::PositionClass));
        let wants_pagodas = options.has(Switch::Pagodas) && refuted_by.is_none();
        let wanted = options.with(Switch::Pagodas, wants_pagodas);
        let resources = Resources::new(problem, wanted, &symmetries);
        let mirror = Mirror::new(packing, symmetries);
        let heuristic = |side| Heuristic::new(problem, side, options.terms());
        Setup {
            tables: PerSide::new(|side| Tables::new(heuristic(side), &resources, &mirror)),
            problem,
            options,
            packing,
            refuted_by,
            mirror,
            resources,
            pool: Pool::default(),
            lookahead: Mutex::new(Lookahead::new(problem)),
        }
    }

    /// Whether the hint search proves the problem lost within this many positions.
    pub fn is_refuted_within(&self, positions: usize) -> bool {
        let lookahead = self.lookahead.lock();
        lookahead
            .unwrap_or_else(PoisonError::into_inner)
            .refutes_within(positions)
    }

    /// The jumps in any solution, which is also the depth of a side's last layer.
    pub fn jumps(&self) -> usize {
        self.problem.start().len() - 1
    }
}
