//! Looks up pattern database bounds for packed positions, including positions in mid-move.

use std::iter::repeat;
use std::ops::RangeInclusive;

use lastpeg_puzzle::{Jump, Pegs};
use lastpeg_theory::PatternDatabase;

use crate::expansion::branchless_vec::BranchlessVec;
use crate::expansion::survivors::{Parent, Survivor};
use crate::{ByteTable, Packed, Setup};

/// A pattern database with the tables that the forward search needs to index it quickly.
pub struct PatternTable {
    pub database: PatternDatabase,
    numbers: ByteTable<u32>,
    /// Every jump, in the same order as the forward rules.
    jumps: Vec<PatternJump>,
    /// For each jump, the jumps that may follow it in the same move. Each list is padded to the length `fan`
    /// with `PatternJump::NEVER`, which is never legal.
    onward: Vec<PatternJump>,
    fan: usize,
}

#[derive(Clone, Copy)]
struct PatternJump {
    holes: Packed,
    /// The holes that must hold a peg: `from` and `over`.
    needed: Packed,
    /// The XOR mask that applies the jump to a pattern's number.
    flips: u32,
    rule: u16,
}

/// A position that a child reaches if its peg continues its move.
#[derive(Clone, Copy, Default)]
struct Continuation {
    pegs: Packed,
    number: u32,
    /// The jump that led here.
    rule: u16,
    child: u16,
    moves: u8,
}

/// Buffers for [`PatternTable::bound_children`], reused from one group of nodes to the next.
#[derive(Default)]
pub struct Continuations {
    newest: BranchlessVec<Continuation>,
    next: BranchlessVec<Continuation>,
}

impl PatternJump {
    const NEVER: PatternJump = PatternJump {
        holes: 0,
        needed: 1,
        flips: 0,
        rule: 0,
    };

    #[inline(always)]
    fn stop(&self, pegs: Packed, number: u32, child: u16) -> Continuation {
        Continuation {
            pegs: pegs ^ self.holes,
            number: number ^ self.flips,
            rule: self.rule,
            child,
            moves: 0,
        }
    }
}

impl PatternTable {
    pub fn new(setup: &Setup, database: PatternDatabase) -> PatternTable {
        let (packing, all) = (setup.packing, &database.board.jumps);
        let compile = |(rule, jump): (u16, &Jump)| PatternJump {
            holes: packing.pack(jump.holes()),
            needed: packing.pack(jump.holes().without(jump.to)),
            flips: database.number(jump.holes()),
            rule,
        };
        let jumps: Vec<PatternJump> = (0..).zip(all).map(compile).collect();
        let following = |last: Jump| {
            let follows = move |next: &Jump| next.from == last.to && next.to != last.from;
            let pairs = all.iter().zip(&jumps);
            pairs.filter_map(move |(next, &compiled)| follows(next).then_some(compiled))
        };
        let fans = all.iter().map(|&jump| following(jump).count());
        let fan = fans.max().unwrap_or(0);
        let padded = |&jump| following(jump).chain(repeat(PatternJump::NEVER)).take(fan);
        PatternTable {
            numbers: ByteTable::new(packing, 0, |number, bit| {
                number | database.number(Pegs::only(packing.hole(bit)))
            }),
            onward: all.iter().flat_map(padded).collect(),
            fan,
            jumps,
            database,
        }
    }

    #[inline(always)]
    fn number(&self, pegs: Packed) -> u32 {
        self.numbers
            .fold::<true, _>(pegs, 0, |all, some| all | some)
    }

    /// Returns the bound for a position with no peg in mid-move, and whether a move that begins with one of
    /// `rules` can lower that bound.
    pub fn bound_and_can_lower(
        &self,
        pegs: Packed,
        mut rules: impl Iterator<Item = u16>,
    ) -> (u8, bool) {
        let number = self.number(pegs);
        let moves = self.database.moves[number as usize];
        let falls =
            |rule| self.falls_below(moves, self.jumps[usize::from(rule)].stop(pegs, number, 0));
        (moves, rules.any(falls))
    }

    fn falls_below(&self, moves: u8, at: Continuation) -> bool {
        let is_legal = |jump: &&PatternJump| at.pegs & jump.holes == jump.needed;
        let mut onward = self.onward(at.rule).iter().filter(is_legal);
        let here = self.database.moves[at.number as usize];
        here < moves
            || here == moves
                && onward.any(|jump| self.falls_below(moves, jump.stop(at.pegs, at.number, 0)))
    }

    #[inline(always)]
    fn onward(&self, rule: u16) -> &[PatternJump] {
        &self.onward[usize::from(rule) * self.fan..][..self.fan]
    }

    pub fn bound_parents(&self, parents: &mut [Parent]) {
        for parent in &mut *parents {
            parent.number = self.number(parent.node.pegs);
        }
        for parent in parents {
            parent.h = self.database.moves[parent.number as usize];
        }
    }

    /// Sets each child's `h` to its bound. Continuing the child's move can lower the bound by one, but that
    /// is tried only if the child's f is in `close`.
    ///
    /// Look-ups usually miss the cache, so they are made in separate tight loops, where the misses overlap.
    pub fn bound_children(
        &self,
        parents: &[Parent],
        children: &mut [Survivor],
        close: RangeInclusive<u8>,
        Continuations { newest, next }: &mut Continuations,
    ) {
        let moves = &self.database.moves[..];
        let stop = |child: &Survivor, place| {
            let parent = &parents[usize::from(child.parent)];
            self.jumps[usize::from(child.rule)].stop(parent.node.pegs, parent.number, place)
        };
        for child in &mut *children {
            child.h = moves[stop(child, 0).number as usize];
        }
        newest.fill(children.len(), |stops| {
            for (place, child) in (0..).zip(&*children) {
                let f = child.g + child.h;
                let is_close = (f >= *close.start()) & (f <= *close.end());
                let may_fall = child.moving & (child.h >= parents[usize::from(child.parent)].h);
                stops.push_if(may_fall & is_close, stop(child, place));
            }
        });
        while !newest.all().is_empty() {
            next.fill(newest.all().len() * self.fan, |stops| {
                for from in newest.all() {
                    for jump in self.onward(from.rule) {
                        let is_legal = from.pegs & jump.holes == jump.needed;
                        stops.push_if(is_legal, jump.stop(from.pegs, from.number, from.child));
                    }
                }
            });
            for stop in next.all() {
                stop.moves = moves[stop.number as usize];
            }
            // One move lowers the bound by at most one. So once the value has risen or fallen, following the
            // move any further gains nothing.
            next.retain(|stop| {
                let h = &mut children[usize::from(stop.child)].h;
                std::mem::replace(h, stop.moves.min(*h)) == stop.moves
            });
            newest.clear();
            std::mem::swap(newest, next);
        }
    }
}
