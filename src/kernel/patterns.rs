//! A pattern database, as the inner loop reads it.

use super::{ByteTable, Packed, Setup};
use crate::puzzle::Pegs;
use crate::theory::PatternDatabase;

pub struct PatternTable {
    pub database: PatternDatabase,
    numbers: ByteTable<u32>,
    /// As the forward rules are ordered, so those from one hole stand together.
    jumps: Vec<PatternJump>,
}

struct PatternJump {
    holes: Packed,
    /// Those of its holes that must be full.
    needed: Packed,
    /// What it flips in a pattern's number.
    flips: u32,
    /// The places of the jumps from where it lands.
    onward: std::ops::Range<u16>,
}

impl PatternTable {
    pub fn new(setup: &Setup, database: PatternDatabase) -> PatternTable {
        let (packing, all) = (setup.packing, &database.board.jumps);
        let jumps = all.iter().map(|jump| PatternJump {
            holes: packing.pack(jump.holes()),
            needed: packing.pack(jump.holes().without(jump.to)),
            flips: database.number(jump.holes()),
            onward: all.partition_point(|next| next.from < jump.to) as u16
                ..all.partition_point(|next| next.from <= jump.to) as u16,
        });
        PatternTable {
            numbers: ByteTable::new(packing, 0, |number, bit| {
                number | database.number(Pegs::only(packing.hole(bit)))
            }),
            jumps: jumps.collect(),
            database,
        }
    }

    #[inline(always)]
    pub fn number<const ANY_SIZE: bool>(&self, pegs: Packed) -> u32 {
        self.numbers
            .fold::<ANY_SIZE, _>(pegs, 0, |all, some| all | some)
    }

    /// The bound for a position in which no move is under way.
    pub fn at_rest(&self, pegs: Packed) -> u8 {
        self.database.moves[self.number::<true>(pegs) as usize]
    }

    /// The bound for the child that a rule makes of the parent with this number, once its move has ended.
    #[inline(always)]
    pub fn resting(&self, parent: u32, rule: u16) -> u8 {
        self.database.moves[(parent ^ self.jumps[usize::from(rule)].flips) as usize]
    }

    /// Whether that child's peg can go on to where the bound is less than `moves`.
    pub fn can_end_below(&self, moves: u8, parent: Packed, number: u32, rule: u16) -> bool {
        let jump = &self.jumps[usize::from(rule)];
        let (pegs, number) = (parent ^ jump.holes, number ^ jump.flips);
        for rule in jump.onward.clone() {
            let next = &self.jumps[usize::from(rule)];
            if pegs & next.holes == next.needed
                && (self.resting(number, rule) < moves
                    || self.can_end_below(moves, pegs, number, rule))
            {
                return true;
            }
        }
        false
    }
}
