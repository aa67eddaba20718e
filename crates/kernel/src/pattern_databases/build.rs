//! Fills a pattern database by breadth-first search back from the goals, one move per level, in short time
//! slices.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use lastpeg_puzzle::{Hole, Pegs, Problem, set_bits};
use lastpeg_theory::{PatternDatabase, goals};

use super::sweep::{PatternSet, Sweep, TILE_BITS, TILE_WORDS, Tile};
use crate::{Packing, cores};

/// The number of tiles that one core sweeps in a time slice, which takes a few milliseconds.
const TILES_PER_TIME_SLICE: usize = 4096;

/// A pattern database under construction. Each call of [`PatternBuild::work`] advances it.
pub struct PatternBuild {
    database: PatternDatabase,
    sweeps: Vec<Sweep>,
    /// The patterns whose value is exactly `moves`. `settled` counts the patterns whose value is at most
    /// `moves`.
    newest: PatternSet,
    moves: u8,
    settled: u64,
    tiles: Vec<Mutex<TileResults>>,
    /// The indices of the next sweep to run and of its next part.
    next: (usize, usize),
    scratch: Mutex<Vec<Vec<u64>>>,
}

/// The progress of the search within one tile.
struct TileResults {
    /// The patterns found so far, by any core.
    found: Tile,
    /// The patterns whose value has been written to the database.
    settled: Tile,
}

impl PatternBuild {
    /// Returns the memory that a build needs: the database, three bit sets of patterns, and scratch space.
    pub fn bytes(problem: Problem, holes: Pegs) -> u64 {
        let (database, tile_count) = unfilled(problem, holes);
        let scratch = scratch_allowed(&Sweep::all(&database, tile_count), tile_count);
        8 * (tile_count as u64 * (11 * TILE_WORDS as u64 + 1) + scratch as u64)
    }

    pub fn new(problem: Problem, holes: Pegs) -> PatternBuild {
        let (mut database, tile_count) = unfilled(problem, holes);
        let words = tile_count * TILE_WORDS;
        database.moves = vec![0; words * 64];
        let mut build = PatternBuild {
            sweeps: Sweep::all(&database, tile_count),
            newest: PatternSet {
                words: vec![0; words + TILE_WORDS],
                is_used: vec![false; tile_count],
            },
            moves: 0,
            settled: 0,
            tiles: (0..tile_count)
                .map(|_| {
                    Mutex::new(TileResults {
                        found: [0; _],
                        settled: [0; _],
                    })
                })
                .collect(),
            next: (0, 0),
            scratch: Mutex::default(),
            database,
        };
        for goal in goals(problem) {
            let number = build.database.number(goal) as usize;
            lock(&build.tiles[number >> TILE_BITS]).found[number / 64 % TILE_WORDS] |=
                1 << (number % 64);
        }
        build.settle();
        build
    }

    /// Returns the number of patterns whose value is known so far.
    pub fn solved(&self) -> u64 {
        self.settled
    }

    /// Works for one time slice, and returns whether the database is complete.
    #[inline(never)]
    pub fn work(&mut self) -> bool {
        let (Some(sweep), first) = (self.sweeps.get(self.next.0), self.next.1) else {
            self.moves = 1;
            return true;
        };
        let largest = most_scratch(&self.sweeps);
        let parts = match scratch_allowed(&self.sweeps, self.newest.is_used.len()) / largest {
            at_once if at_once < cores::count() => at_once,
            _ => cores::count() * TILES_PER_TIME_SLICE.div_ceil(sweep.tiles_per_part()),
        };
        let end = sweep.part_count().min(first + parts);
        cores::map(first..end, |part| {
            let spare = || lock(&self.scratch);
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

    /// Returns the database. A pattern that the search never reached cannot be won, so any value is a lower
    /// bound for it. It gets the depth at which the search ended.
    pub fn into_database(mut self) -> PatternDatabase {
        let moves = self.moves;
        let tiles = self
            .database
            .moves
            .chunks_exact_mut(1 << TILE_BITS)
            .zip(&self.tiles);
        cores::each(tiles, |(values, finds)| match lock(finds).settled {
            settled if settled == [0; _] => values.fill(moves),
            settled => _ = give(values, &settled.map(|word| !word), moves),
        });
        self.database
    }

    #[inline(always)]
    fn note(&self, start: usize, words: &Tile, shift: u32) {
        let found = &mut lock(&self.tiles[start / TILE_WORDS]).found[start % TILE_WORDS..];
        for (found, word) in found.iter_mut().zip(words) {
            *found |= word << shift;
        }
    }

    /// Assigns the value `moves` to the patterns just found, and returns whether there were any.
    #[inline(never)]
    fn settle(&mut self) -> bool {
        let (moves, PatternSet { words, is_used }) = (self.moves, &mut self.newest);
        let tiles = self
            .database
            .moves
            .chunks_exact_mut(1 << TILE_BITS)
            .zip(&self.tiles);
        let newest = words
            .as_chunks_mut::<TILE_WORDS>()
            .0
            .iter_mut()
            .zip(&mut *is_used);
        let count = AtomicU64::new(0);
        cores::each(tiles.zip(newest), |((values, finds), (new, is_used))| {
            let TileResults { found, settled } = &mut *lock(finds);
            let was_used = std::mem::replace(is_used, found != settled);
            if *is_used && *settled == [0; _] {
                // Write first: the operating system maps a fresh page twice if it is read before it is
                // written.
                values.fill(0);
            }
            if was_used || *is_used {
                *new = std::array::from_fn(|word| found[word] & !settled[word]);
                *settled = *found;
                count.fetch_add(give(values, new, moves), Relaxed);
            }
        });
        self.settled += count.into_inner();
        is_used.contains(&true)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Assigns the value `moves` to these patterns of a tile, whose values must still be 0, and returns their
/// count.
#[inline(never)]
fn give(values: &mut [u8], patterns: &Tile, moves: u8) -> u64 {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    const EACH_BIT: u64 = u64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]);
    let mut count = 0;
    for (values, &word) in values.as_chunks_mut::<64>().0.iter_mut().zip(patterns) {
        if word == 0 {
            continue;
        }
        count += u64::from(word.count_ones());
        for (eight, bits) in values
            .as_chunks_mut::<8>()
            .0
            .iter_mut()
            .zip(word.to_le_bytes())
        {
            let one_bit_each = (u64::from(bits) * ONES) & EACH_BIT;
            let zeros_and_ones = ((one_bit_each + 127 * ONES) >> 7) & ONES;
            let given = zeros_and_ones * u64::from(moves);
            *eight = (u64::from_le_bytes(*eight) | given).to_le_bytes();
        }
    }
    count
}

/// Returns a database with no values yet, and the number of its tiles.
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

/// Returns the scratch budget in words, for all cores together. It must not depend on the number of cores, or
/// a search would make different choices on different machines.
fn scratch_allowed(sweeps: &[Sweep], tile_count: usize) -> usize {
    (2 * most_scratch(sweeps)).max(tile_count * TILE_WORDS / 2)
}

/// Orders the holes from the lowest bit of a pattern's number to the highest.
///
/// The order follows the packing, so that consecutive nodes of a sorted layer look up nearby addresses.
/// Corners are the exception, and take the highest bits. Each corner costs a move, so the values within a
/// tile are then close together, and few levels of the search have to visit the tile.
fn in_packing_order(problem: Problem, holes: Pegs) -> Vec<Hole> {
    let packing = Packing::of(problem.board_id());
    let in_order = |holes| set_bits(packing.pack(holes)).map(|bit| packing.hole(bit));
    let corners = holes & problem.board().corners;
    in_order(holes - corners).chain(in_order(corners)).collect()
}
