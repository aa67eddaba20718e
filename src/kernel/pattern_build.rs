//! Fills a pattern database by breadth-first search back from the goals, a move at a time, in short spells of work.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::pattern_sweep::{PatternSet, Sweep, TILE_BITS, TILE_WORDS, Tile};
use super::{Packing, cores};
use crate::puzzle::{Hole, Pegs, Problem, set_bits};
use crate::theory::{PatternDatabase, PegType, goals};

/// Some milliseconds of work for one core.
const TILES_PER_SPELL: usize = 4096;

pub struct PatternBuild {
    database: PatternDatabase,
    sweeps: [Sweep; 4],
    /// The patterns that take `moves` moves, and the number that take no more.
    newest: PatternSet,
    moves: u8,
    settled: u64,
    /// Those found so far, by any core, and those that take no more than `moves`.
    found: Vec<AtomicU64>,
    reached: Vec<u64>,
    /// The sweep, and the part of it, that comes next.
    next: (usize, usize),
    scratch: Mutex<Vec<Vec<u64>>>,
}

impl PatternBuild {
    /// What the database takes, with the three sets of patterns and the scratch that building it needs.
    pub fn bytes(problem: Problem, holes: Pegs) -> u64 {
        let (database, tile_count) = unfilled(problem, holes);
        let sweeps = PegType::ALL.map(|mover| Sweep::new(&database, mover, tile_count));
        8 * (11 * tile_count * TILE_WORDS + scratch_allowed(&sweeps, tile_count)) as u64
    }

    pub fn new(problem: Problem, holes: Pegs) -> PatternBuild {
        let (mut database, tile_count) = unfilled(problem, holes);
        let words = tile_count * TILE_WORDS;
        database.moves = vec![0; words * 64];
        let mut build = PatternBuild {
            sweeps: PegType::ALL.map(|mover| Sweep::new(&database, mover, tile_count)),
            newest: PatternSet {
                words: vec![0; words + TILE_WORDS],
                is_used: vec![false; tile_count],
            },
            moves: 0,
            settled: 0,
            found: (0..words).map(|_| AtomicU64::new(0)).collect(),
            reached: vec![0; words],
            next: (0, 0),
            scratch: Mutex::default(),
            database,
        };
        for goal in goals(problem) {
            let number = build.database.number(goal) as usize;
            *build.found[number / 64].get_mut() |= 1 << (number % 64);
        }
        build.settle();
        build
    }

    pub fn solved(&self) -> u64 {
        self.settled
    }

    /// Works for a spell, and says whether the database is whole.
    pub fn work(&mut self) -> bool {
        let (sweep, first) = (&self.sweeps[self.next.0], self.next.1);
        let largest = most_scratch(&self.sweeps);
        let parts = match scratch_allowed(&self.sweeps, self.newest.is_used.len()) / largest {
            at_once if at_once < cores::count() => at_once,
            _ => cores::count() * TILES_PER_SPELL.div_ceil(sweep.tiles_per_part()),
        };
        let end = sweep.part_count().min(first + parts);
        cores::map(first..end, |part| {
            let spare = || self.scratch.lock().unwrap_or_else(PoisonError::into_inner);
            let mut scratch = spare().pop().unwrap_or_else(|| vec![0; largest]);
            sweep.run(part, &self.newest, &mut scratch, &|start, words, shift| {
                self.note(start, words, shift)
            });
            spare().push(scratch);
        });
        self.next = match end < sweep.part_count() {
            true => (self.next.0, end),
            false => ((self.next.0 + 1) % self.sweeps.len(), 0),
        };
        self.next == (0, 0) && {
            self.moves += 1;
            !self.settle()
        }
    }

    pub fn finish(mut self) -> PatternDatabase {
        while !self.work() {}
        self.into_database()
    }

    /// A pattern that was never reached cannot be won, so any value is a lower bound for it.
    pub fn into_database(mut self) -> PatternDatabase {
        for (costs, &reached) in self.database.moves.chunks_exact_mut(64).zip(&self.reached) {
            set_bits(!reached).for_each(|bit| costs[usize::from(bit)] = self.moves);
        }
        self.database
    }

    #[inline(always)]
    fn note(&self, start: usize, words: &Tile, shift: u32) {
        for (found, word) in self.found[start..].iter().zip(words) {
            if word << shift & !found.load(Relaxed) != 0 {
                found.fetch_or(word << shift, Relaxed);
            }
        }
    }

    /// Gives `moves` to the patterns just found, and says whether there were any.
    #[inline(never)]
    fn settle(&mut self) -> bool {
        let before = self.settled;
        self.newest.is_used.fill(false);
        for (word, (found, reached)) in self.found.iter_mut().zip(&mut self.reached).enumerate() {
            let new = *found.get_mut() & !*reached;
            self.newest.words[word] = new;
            if new != 0 {
                *reached |= new;
                self.newest.is_used[word / TILE_WORDS] = true;
                let costs = &mut self.database.moves[word * 64..][..64];
                for bit in set_bits(new) {
                    costs[usize::from(bit)] = self.moves;
                    self.settled += 1;
                }
            }
        }
        self.settled > before
    }
}

/// A database with no values yet, and the number of its tiles.
fn unfilled(problem: Problem, holes: Pegs) -> (PatternDatabase, usize) {
    let database = PatternDatabase {
        board: problem.board(),
        holes: in_packing_order(problem, holes),
        moves: Vec::new(),
    };
    (database, 1 << holes.len().saturating_sub(TILE_BITS))
}

fn most_scratch(sweeps: &[Sweep]) -> usize {
    sweeps.iter().map(Sweep::scratch_words).fold(1, usize::max)
}

/// In words, for all cores together. It does not depend on their number, or a run's choices would.
fn scratch_allowed(sweeps: &[Sweep], tile_count: usize) -> usize {
    (2 * most_scratch(sweeps)).max(tile_count * TILE_WORDS / 2)
}

/// A layer's nodes come in order, so with the same high bits their look-ups fall near each other.
fn in_packing_order(problem: Problem, holes: Pegs) -> Vec<Hole> {
    let packing = Packing::of(problem.board_id());
    set_bits(packing.pack(holes))
        .map(|bit| packing.hole(bit))
        .collect()
}
