//! Positions as one machine word, for searches.

use std::sync::OnceLock;

use crate::puzzle::{Board, BoardId, Hole, Jump, Lattice, Pegs, set_bits};

/// A set of holes, one bit for each, laid out by a [`Packing`].
pub type Packed = u64;

/// A jump in terms of bit numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PackedJump {
    pub from: u8,
    pub over: u8,
    pub to: u8,
    /// The three holes; XOR makes the jump or takes it back.
    pub holes: Packed,
}

/// Numbers a board's holes so that a step along a line of play always adds the same amount.
/// All the jumps in one direction then come from a few shifts.
#[derive(Debug)]
pub struct Packing {
    pub board: &'static Board,
    pub holes: Packed,
    bit_of_hole: [u8; Hole::COUNT],
    hole_of_bit: [Option<Hole>; 64],
    /// For each direction: the rotation that brings a hole's neighbour onto it, and the holes that can jump that way.
    directions: Vec<(u32, Packed)>,
}

impl Packing {
    /// No board needs more bits than this, which leaves the rest of a word for a search's own use.
    pub const BITS: u32 = 41;

    pub fn of(id: BoardId) -> &'static Packing {
        static PACKINGS: [OnceLock<Packing>; BoardId::ALL.len()] = [const { OnceLock::new() }; _];
        PACKINGS[id as usize].get_or_init(|| Packing::derive(id.board()))
    }

    fn derive(board: &'static Board) -> Packing {
        // Diamonds of 41 holes tile the plane, so strides of 4 and 5 number one with no gap.
        let (across, down) = match board.lattice {
            Lattice::Square => (4, 5),
            Lattice::Triangular => (1, board.side),
        };
        let place = |hole: Hole| across * hole.x() + down * hole.y();
        let first = board.holes.iter().map(place).min().unwrap_or(0);
        let mut packing = Packing {
            board,
            holes: 0,
            bit_of_hole: [0; Hole::COUNT],
            hole_of_bit: [None; 64],
            directions: Vec::new(),
        };
        for hole in board.holes.iter() {
            let bit = (place(hole) - first) as u8;
            assert!(
                u32::from(bit) < Self::BITS && packing.holes >> bit & 1 == 0,
                "the {} board does not fit the packing at {hole}",
                board.id
            );
            packing.holes |= 1 << bit;
            packing.bit_of_hole[hole.index()] = bit;
            packing.hole_of_bit[usize::from(bit)] = Some(hole);
        }
        for &(dx, dy) in board.lattice.steps() {
            let jumps = board.jumps.iter();
            let this_way = jumps.filter(|jump| jump.from.offset(dx, dy) == Some(jump.over));
            let origins = packing.pack(this_way.map(|jump| jump.from).collect());
            let rotation = (across * dx + down * dy).rem_euclid(64) as u32;
            packing.directions.push((rotation, origins));
        }
        packing
    }

    pub fn bit(&self, hole: Hole) -> u8 {
        self.bit_of_hole[hole.index()]
    }

    pub fn hole(&self, bit: u8) -> Hole {
        self.hole_of_bit[usize::from(bit)].expect("only the bits of holes are ever set")
    }

    pub fn pack(&self, pegs: Pegs) -> Packed {
        pegs.iter().fold(0, |all, hole| all | 1 << self.bit(hole))
    }

    pub fn unpack(&self, packed: Packed) -> Pegs {
        set_bits(packed).map(|bit| self.hole(bit)).collect()
    }

    pub fn pack_jump(&self, jump: Jump) -> PackedJump {
        PackedJump {
            from: self.bit(jump.from),
            over: self.bit(jump.over),
            to: self.bit(jump.to),
            holes: self.pack(jump.holes()),
        }
    }

    pub fn unpack_jump(&self, jump: PackedJump) -> Jump {
        Jump {
            from: self.hole(jump.from),
            over: self.hole(jump.over),
            to: self.hole(jump.to),
        }
    }

    pub fn direction_count(&self) -> usize {
        self.directions.len()
    }

    /// The pegs that can move two holes in `direction`, passing one of `passable`.
    /// That is the pegs themselves for a jump, and the empty holes for an un-jump.
    #[inline]
    pub fn movers(&self, pegs: Packed, passable: Packed, direction: usize) -> Packed {
        let (rotation, origins) = self.directions[direction];
        pegs & origins & passable.rotate_right(rotation) & !pegs.rotate_right(2 * rotation)
    }

    /// The holes, empty or not, from which a peg could jump or, if `backward`, un-jump.
    #[inline]
    pub fn launch_holes(&self, pegs: Packed, backward: bool) -> Packed {
        let passable = if backward { !pegs } else { pegs };
        let launches = self.directions.iter().map(|&(rotation, origins)| {
            origins & passable.rotate_right(rotation) & !pegs.rotate_right(2 * rotation)
        });
        launches.fold(0, |all, some| all | some)
    }

    /// The jump that leaves bit `from` in `direction`.
    #[inline]
    pub fn jump(&self, from: u8, direction: usize) -> PackedJump {
        let step = self.directions[direction].0 as u8;
        let (over, to) = ((from + step) % 64, (from + 2 * step) % 64);
        let holes = 1 << from | 1 << over | 1 << to;
        PackedJump {
            from,
            over,
            to,
            holes,
        }
    }

    /// Calls `visit` with every jump from `pegs` or, if `backward`, every un-jump.
    #[inline]
    pub fn for_each_jump(&self, pegs: Packed, backward: bool, mut visit: impl FnMut(PackedJump)) {
        let passable = if backward { !pegs } else { pegs };
        for direction in 0..self.directions.len() {
            for from in set_bits(self.movers(pegs, passable, direction)) {
                visit(self.jump(from, direction));
            }
        }
    }
}
