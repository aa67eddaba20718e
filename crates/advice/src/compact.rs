//! Packs a board's positions into single words, for the coach's exhaustive searches.

use lastpeg_puzzle::{Board, Hole, Jump, Pegs, set_bits};

/// An encoding of positions with one bit for each hole, in reading order. Past puzzles depend on that
/// order.
pub struct Compact {
    holes: Vec<Hole>,
    jumps: Vec<CompactJump>,
    /// The jumps from hole `i` are `jumps[firsts[i]..firsts[i + 1]]`.
    firsts: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct CompactJump {
    pub from: u64,
    pub to: u64,
    pub holes: u64,
}

impl Compact {
    pub fn of(board: &Board) -> Compact {
        let mut compact = Compact {
            holes: board.holes.iter().collect(),
            jumps: Vec::new(),
            firsts: board
                .holes
                .iter()
                .map(|hole| board.jumps.partition_point(|jump| jump.from < hole))
                .chain([board.jumps.len()])
                .collect(),
        };
        let packed = |&jump: &Jump| CompactJump {
            from: compact.pack(Pegs::only(jump.from)),
            to: compact.pack(Pegs::only(jump.to)),
            holes: compact.pack(jump.holes()),
        };
        compact.jumps = board.jumps.iter().map(packed).collect();
        compact
    }

    pub fn pack(&self, pegs: Pegs) -> u64 {
        let bits = (0..).zip(&self.holes);
        bits.fold(0, |word, (bit, &hole)| {
            word | u64::from(pegs.contains(hole)) << bit
        })
    }

    pub fn unpack(&self, word: u64) -> Pegs {
        set_bits(word)
            .map(|bit| self.holes[usize::from(bit)])
            .collect()
    }

    /// Returns the legal jumps. The loop is written by hand because a size-optimised build does not inline
    /// iterator adapters, and generating a daily puzzle spends most of its time here.
    pub fn legal(&self, word: u64) -> impl Iterator<Item = &CompactJump> {
        let (mut pegs, mut place, mut end) = (word, 0, 0);
        std::iter::from_fn(move || {
            loop {
                while place < end {
                    let jump = &self.jumps[place];
                    place += 1;
                    if word & jump.holes == jump.holes ^ jump.to {
                        return Some(jump);
                    }
                }
                if pegs == 0 {
                    return None;
                }
                let bit = pegs.trailing_zeros() as usize;
                (pegs, place, end) = (pegs & (pegs - 1), self.firsts[bit], self.firsts[bit + 1]);
            }
        })
    }

    /// The jumps that could have led to the position.
    pub fn undoable(&self, word: u64) -> impl Iterator<Item = &CompactJump> {
        self.jumps
            .iter()
            .filter(move |jump| word & jump.holes == jump.to)
    }
}
