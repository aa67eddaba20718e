//! A pattern database, as the inner loop reads it.

use super::{ByteTable, Packed, Setup};
use crate::puzzle::{Hole, Pegs};
use crate::theory::{PatternDatabase, Side};

pub struct PatternTable {
    pub bytes: u64,
    pub database: PatternDatabase,
    numbers: ByteTable<u32>,
    /// For each rule: what it flips in a pattern's number, and where it lands.
    rules: Vec<(u32, Hole)>,
}

impl PatternTable {
    pub fn new(setup: &Setup, holes: Pegs) -> PatternTable {
        let database = PatternDatabase::new(setup.problem, holes);
        let jumps = setup.tables[Side::Forward]
            .rules
            .iter()
            .map(|rule| rule.jump);
        PatternTable {
            bytes: PatternDatabase::bytes(setup.problem.board(), holes.len()),
            numbers: ByteTable::new(setup.packing, 0, |number, bit| {
                number | database.number(Pegs::only(setup.packing.hole(bit)))
            }),
            rules: jumps.map(|j| (database.number(j.holes()), j.to)).collect(),
            database,
        }
    }

    #[inline(always)]
    pub fn number<const ANY_SIZE: bool>(&self, pegs: Packed) -> u32 {
        self.numbers
            .fold::<ANY_SIZE, _>(pegs, 0, |all, some| all | some)
    }

    /// The bound for the child that a rule makes of the parent with this number.
    #[inline(always)]
    pub fn h(&self, parent: u32, rule: u16, moving: bool) -> u8 {
        let (flips, landed) = self.rules[usize::from(rule)];
        self.database.moves(parent ^ flips, landed, moving)
    }
}
