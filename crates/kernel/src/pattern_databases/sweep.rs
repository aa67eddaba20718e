//! Finds every pattern from which one move, by a peg of one type, ends in a given set of patterns.
//!
//! Think of the moving peg as lifted off the board. Its move then changes the pattern only by clearing the
//! holes that it passes over. Patterns that differ in any other hole are independent, so they can be
//! processed in separate parts that fit the cache. Within a part, no jump increases the pattern's number, so
//! one pass over the tiles in ascending order is enough.

use lastpeg_puzzle::{Hole, Pegs, set_bits};
use lastpeg_theory::{PatternDatabase, PegType};
use wide::u64x2;

/// A pattern's low bits choose a bit in a tile, and the rest choose the tile.
pub const TILE_BITS: usize = 12;
pub const TILE_WORDS: usize = 1 << (TILE_BITS - 6);

/// The padding before each scratch tile, in words. A shifted read may reach into it, but masks those bits
/// away.
const GAP: usize = TILE_WORDS / 2;

/// A set of patterns that share their high bits.
pub type Tile = [u64; TILE_WORDS];

/// The amount that a peg in one hole adds to a pattern's number, as an offset in tiles, words or bits. At
/// most one field is non-zero, and none is if the hole is not in the database.
#[derive(Clone, Copy)]
struct Shift {
    tiles: usize,
    words: usize,
    bits: u32,
}

/// A hole that the moving peg can stand on.
struct PegHole {
    shift: Shift,
    /// The patterns of a tile in which this hole is empty, so that the moving peg can stand there.
    vacant: Tile,
}

/// One jump of the moving peg. `from` and `to` are indices into `Sweep::peg_holes`.
struct SweepJump {
    from: usize,
    to: usize,
    over: Shift,
    /// How many tiles earlier in the part the pattern lies after the jump. Only jumps between tiles use this.
    places: usize,
    /// The patterns of a tile in which `over` is full and `from` is free for the moving peg.
    allowed: Tile,
}

/// The precomputed jumps of one peg type, in a form that applies each to a whole tile at once.
pub struct Sweep {
    peg_holes: Vec<PegHole>,
    /// The jumps that capture a hole in the tile-number bits, and so lead to another tile. `within_a_tile`
    /// holds the other jumps, indexed by the peg hole on which they land.
    between_tiles: Vec<SweepJump>,
    within_a_tile: Vec<Vec<SweepJump>>,
    /// The bits of a tile's number that the peg can clear.
    capturable: usize,
    tile_count: usize,
}

/// A bit set of patterns. One extra tile pads its end, so that shifted reads stay in bounds.
pub struct PatternSet {
    pub words: Vec<u64>,
    /// For each tile, whether the set has any pattern in it.
    pub is_used: Vec<bool>,
}

impl Shift {
    fn of(number: u32) -> Shift {
        let number = number as usize;
        Shift {
            tiles: number >> TILE_BITS,
            words: number / 64 % TILE_WORDS,
            bits: number as u32 % 64,
        }
    }
}

/// Returns the patterns of a tile in which the holes of `full` are full and those of `empty` are empty.
fn tile_where(full: u32, empty: u32) -> Tile {
    let holds = |pattern: u32, low_bits: u32| (pattern ^ full) & (full | empty) & low_bits == 0;
    let word = (0..64).fold(0, |word, bit| word | u64::from(holds(bit, 63)) << bit);
    std::array::from_fn(|place| {
        if holds(place as u32 * 64, (1 << TILE_BITS) - 64) {
            word
        } else {
            0
        }
    })
}

impl Sweep {
    /// Returns one sweep for each peg type that can change a pattern. A type that can neither stand on nor
    /// pass over a hole of the database needs no sweep.
    pub fn all(database: &PatternDatabase, tile_count: usize) -> Vec<Sweep> {
        let changes_some = |mover: &PegType| {
            let mut jumps = database.board.jumps.iter();
            jumps.any(|jump| PegType::of(jump.from) == *mover && database.number(jump.holes()) != 0)
        };
        let movers = PegType::ALL.into_iter().filter(changes_some);
        movers
            .map(|mover| Sweep::new(database, mover, tile_count))
            .collect()
    }

    fn new(database: &PatternDatabase, mover: PegType, tile_count: usize) -> Sweep {
        let holes: Vec<Hole> = mover.among(database.board.holes).iter().collect();
        let number = |hole| database.number(Pegs::only(hole));
        let peg_hole = |&hole: &Hole| PegHole {
            shift: Shift::of(number(hole)),
            vacant: tile_where(0, number(hole)),
        };
        let place = |hole| holes.partition_point(|&each| each < hole);
        let jumps = database
            .board
            .jumps
            .iter()
            .filter(|jump| holes.contains(&jump.from));
        let capturable = jumps
            .clone()
            .fold(0, |all, jump| all | Shift::of(number(jump.over)).tiles);
        let (mut between_tiles, mut within_a_tile) =
            (Vec::new(), Vec::from_iter(holes.iter().map(|_| Vec::new())));
        for jump in jumps {
            let over = Shift::of(number(jump.over));
            let sweep_jump = SweepJump {
                from: place(jump.from),
                to: place(jump.to),
                over,
                places: 1 << (capturable & over.tiles.saturating_sub(1)).count_ones(),
                allowed: tile_where(number(jump.over), number(jump.from)),
            };
            match over.tiles {
                0 => within_a_tile[sweep_jump.to].push(sweep_jump),
                _ => between_tiles.push(sweep_jump),
            }
        }
        Sweep {
            peg_holes: holes.iter().map(peg_hole).collect(),
            capturable,
            between_tiles,
            within_a_tile,
            tile_count,
        }
    }

    pub fn tiles_per_part(&self) -> usize {
        1 << self.capturable.count_ones()
    }

    /// Returns the number of parts. Parts are independent, so they can run in parallel.
    pub fn part_count(&self) -> usize {
        self.tile_count / self.tiles_per_part()
    }

    /// Returns the scratch space that one part needs, in words.
    pub fn scratch_words(&self) -> usize {
        self.tiles_per_part() * self.peg_holes.len() * (GAP + TILE_WORDS)
    }

    /// Finds the patterns of one part that are at most one move from `targets`. It reports them by calling
    /// `found` with the index of a first word, a tile's worth of words, and the number of bits by which to
    /// shift each word left.
    #[inline(never)]
    pub fn run(
        &self,
        part: usize,
        targets: &PatternSet,
        scratch: &mut [u64],
        found: &dyn Fn(usize, &Tile, u32),
    ) {
        let first_tile = spread(part, !self.capturable & (self.tile_count - 1));
        // `scratch` holds a set for each tile of the part and each peg hole: the patterns from which the
        // lifted peg, standing on that hole, can end its move in `targets`.
        let start = |place: usize, peg_hole: usize| {
            (place * self.peg_holes.len() + peg_hole) * (GAP + TILE_WORDS) + GAP
        };
        let mut live = vec![0_u64; self.tiles_per_part()];
        for place in 0..self.tiles_per_part() {
            let tile = first_tile | spread(place, self.capturable);
            let is_free = |peg_hole: usize| tile & self.peg_holes[peg_hole].shift.tiles == 0;
            let (mut here, mut stale) = (0_u64, 0_u64);
            let mut add =
                |peg_hole: usize, own: &mut [u64], source: &[u64], shifts, kept: &Tile| {
                    let grew =
                        u64::from(join(own, here >> peg_hole & 1 == 0, source, shifts, kept))
                            << peg_hole;
                    here |= grew;
                    grew
                };
            for (peg_hole, PegHole { shift, vacant }) in self.peg_holes.iter().enumerate() {
                if is_free(peg_hole) && targets.is_used[tile | shift.tiles] {
                    let source = &targets.words[(tile | shift.tiles) * TILE_WORDS + shift.words..];
                    stale |= add(
                        peg_hole,
                        &mut scratch[start(place, peg_hole)..],
                        source,
                        [0, shift.bits],
                        vacant,
                    );
                }
            }
            for sweep_jump in &self.between_tiles {
                let earlier = place.wrapping_sub(sweep_jump.places);
                if tile & sweep_jump.over.tiles != 0
                    && is_free(sweep_jump.from)
                    && live[earlier] >> sweep_jump.to & 1 == 1
                {
                    let [own, source] = two_tiles(
                        scratch,
                        start(place, sweep_jump.from),
                        start(earlier, sweep_jump.to),
                    );
                    stale |= add(sweep_jump.from, own, source, [0, 0], &sweep_jump.allowed);
                }
            }
            while stale != 0 {
                for (peg_hole, sweep_jumps) in self.within_a_tile.iter().enumerate() {
                    let is_stale = stale >> peg_hole & 1 == 1;
                    stale &= !(1 << peg_hole);
                    for sweep_jump in sweep_jumps
                        .iter()
                        .filter(|sweep_jump| is_stale && is_free(sweep_jump.from))
                    {
                        let [own, source] = two_tiles(
                            scratch,
                            start(place, sweep_jump.from),
                            start(place, peg_hole) - sweep_jump.over.words,
                        );
                        stale |= add(
                            sweep_jump.from,
                            own,
                            source,
                            [sweep_jump.over.bits, 0],
                            &sweep_jump.allowed,
                        );
                    }
                }
            }
            live[place] = here;
            for peg_hole in set_bits(here).map(usize::from) {
                let (shift, words) = (
                    self.peg_holes[peg_hole].shift,
                    &scratch[start(place, peg_hole)..],
                );
                let words = words.first_chunk().expect("a tile is whole");
                found(
                    (tile | shift.tiles) * TILE_WORDS + shift.words,
                    words,
                    shift.bits,
                );
            }
        }
    }
}

/// Deposits the low bits of `number` at the set bits of `mask`, as the x86 instruction PDEP does.
fn spread(number: usize, mask: usize) -> usize {
    let places = set_bits(mask as u64).enumerate();
    places.fold(0, |all, (from, to)| all | (number >> from & 1) << to)
}

#[inline(always)]
fn two_tiles(words: &mut [u64], one: usize, other: usize) -> [&mut [u64]; 2] {
    let ranges = [one..one + TILE_WORDS, other..other + TILE_WORDS];
    words
        .get_disjoint_mut(ranges)
        .expect("a jump leaves its hole")
}

/// Shifts `source`, masks it with `kept` and ORs it into `own`. If `is_first` is set, the old contents of
/// `own` are stale and are ignored. Returns whether any pattern was added.
#[inline(always)]
fn join(
    own: &mut [u64],
    is_first: bool,
    source: &[u64],
    [left, right]: [u32; 2],
    kept: &Tile,
) -> bool {
    let (mut added, old) = (
        u64x2::ZERO,
        u64x2::splat(u64::from(!is_first).wrapping_neg()),
    );
    let (own, source) = (
        own[..TILE_WORDS].as_chunks_mut().0,
        source[..TILE_WORDS].as_chunks().0,
    );
    for ((own, &source), &kept) in own.iter_mut().zip(source).zip(kept.as_chunks().0) {
        let before = u64x2::from_array(*own) & old;
        let more = u64x2::from_array(source) << left >> right & u64x2::from_array(kept);
        added |= more & !before;
        *own = (before | more).to_array();
    }
    added.to_array() != [0; 2]
}
