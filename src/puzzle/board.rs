//! What follows from a shape: its jumps, symmetries and corners.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::{BoardId, Colouring, Finish, Hole, Jump, Lattice, Pegs, Shape, Symmetry};

#[derive(Debug)]
pub struct Board {
    pub id: BoardId,
    pub shape: Shape,
    pub lattice: Lattice,
    pub holes: Pegs,
    /// As far as the last that has a hole.
    pub columns: i32,
    pub rows: i32,
    /// The least and the greatest [`Lattice::across`] of its holes.
    pub across: [i32; 2],
    pub first_row: i32,
    /// Ordered by the hole left, then by the hole reached.
    pub jumps: Vec<Jump>,
    /// The identity comes first.
    pub symmetries: Vec<Symmetry>,
    /// The holes that no jump passes over.
    pub corners: Pegs,
    pub standard_vacancy: Hole,
    pub standard_finish: Finish,
}

impl BoardId {
    /// Each board is derived once, and kept for good. It takes a kilobyte or so.
    pub fn board(self) -> &'static Board {
        static NAMED: [OnceLock<Board>; BoardId::NAMED.len()] = [const { OnceLock::new() }; _];
        static DRAWN: Mutex<Vec<&Board>> = Mutex::new(Vec::new());
        let BoardId::Drawn(shape) = self else {
            let place = self.place().expect("a board is named or drawn");
            return NAMED[place].get_or_init(|| {
                let (shape, [vacancy, finish]) = BoardId::plan(place);
                Board {
                    standard_vacancy: vacancy,
                    standard_finish: finish.into(),
                    ..Board::derive(self, shape)
                }
            });
        };
        let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        let place = drawn.partition_point(|board| board.id < self);
        if drawn.get(place).is_none_or(|board| board.id != self) {
            drawn.insert(place, Box::leak(Box::new(Board::derive(self, shape))));
        }
        drawn[place]
    }
}

impl Board {
    /// Its standard problem starts as near the middle as position class allows, and finishes anywhere.
    fn derive(id: BoardId, shape: Shape) -> Board {
        let (lattice, holes, jumps) = (shape.lattice(), shape.holes(), shape.jumps());
        let span = |measure: &dyn Fn(Hole) -> i32| {
            let widen = |[least, most]: [i32; 2], value: i32| [least.min(value), most.max(value)];
            holes.iter().map(measure).fold([i32::MAX, i32::MIN], widen)
        };
        let [first_row, last_row] = span(&Hole::y);
        let mut board = Board {
            id,
            shape,
            lattice,
            holes,
            columns: span(&Hole::x)[1] + 1,
            rows: last_row + 1,
            across: span(&|hole| lattice.across(hole.x(), hole.y())),
            first_row,
            corners: holes - jumps.iter().map(|jump| jump.over).collect(),
            symmetries: Symmetry::all(shape),
            standard_vacancy: jumps[0].to,
            standard_finish: Finish::Any,
            jumps,
        };
        let class = |pegs| Colouring::class(lattice, pegs);
        let finishing: u32 = holes
            .iter()
            .fold(0, |all, hole| all | 1 << class(Pegs::only(hole)));
        let is_hopeless = |vacancy| finishing >> class(holes.without(vacancy)) & 1 == 0;
        let landings: Pegs = board.jumps.iter().map(|jump| jump.to).collect();
        let middle = landings
            .iter()
            .min_by_key(|&hole| (is_hopeless(hole), board.remoteness(hole)));
        board.standard_vacancy = middle.unwrap_or(board.standard_vacancy);
        board
    }

    /// From the middle of the board as it is drawn, in quarters of a step and of a row.
    pub fn offset_from_middle(&self, hole: Hole) -> (i32, i32) {
        let across = self.lattice.across(hole.x(), hole.y());
        (
            2 * across - self.across[0] - self.across[1],
            4 * hole.y() - 2 * (self.first_row + self.rows - 1),
        )
    }

    /// It grows with the distance from the mean of the holes, so it is the same for a hole and its images.
    pub fn remoteness(&self, hole: Hole) -> i32 {
        let squared_distance = |other: Hole| {
            let (dx, dy) = (other.x() - hole.x(), other.y() - hole.y());
            let slant = if self.lattice == Lattice::Triangular {
                dx * dy
            } else {
                0
            };
            dx * dx + dy * dy - slant
        };
        self.holes.iter().map(squared_distance).sum()
    }

    /// The jump from one hole to another, if they are two apart on a line of play.
    pub fn jump(&self, from: Hole, to: Hole) -> Option<Jump> {
        Jump::between(from, to).filter(|jump| self.jumps.contains(jump))
    }

    pub fn legal_jumps(&self, pegs: Pegs) -> impl Iterator<Item = Jump> + '_ {
        let jumps = self.jumps.iter().copied();
        jumps.filter(move |jump| jump.is_legal(pegs))
    }

    pub fn neighbours(&self, hole: Hole) -> Pegs {
        let steps = self.lattice.steps().iter();
        let around: Pegs = steps.filter_map(|&(dx, dy)| hole.offset(dx, dy)).collect();
        around & self.holes
    }

    /// The position after a line of jumps, if each is legal in its turn.
    pub fn play(&self, start: Pegs, jumps: &[Jump]) -> Option<Pegs> {
        jumps.iter().try_fold(start, |pegs, jump| {
            (self.jumps.contains(jump) && jump.is_legal(pegs)).then(|| jump.toggle(pegs))
        })
    }
}
