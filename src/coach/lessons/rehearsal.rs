//! Playing through blocks, with each jump checked as it is made.

use rustc_hash::FxHashSet;

use super::routine::{Block, Exercise, Routine};
use crate::puzzle::{Board, Jump, Pegs, Symmetry};

/// What is drawn to help, the most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aid {
    Arrows,
    Block,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Right,
    /// With the block's name.
    Cleared(&'static str),
    /// The jump was not made, and the block goes on with more help.
    Slip(Jump),
    /// The jump was not made, because it begins the later block at this place. That is no slip.
    TooSoon(Jump, usize),
    /// The block was cleared with more help than is wanted, so it begins again with less.
    Again,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonAttempt {
    routine: Routine,
    /// The blocks still to clear.
    left: std::ops::Range<usize>,
    /// A drill has only the pegs that take part.
    in_play: Pegs,
    wanted: Aid,
    pub aid: Aid,
    /// The ways of turning the routine that fit the jumps so far. With nothing drawn, a mirror image is as right.
    turnings: Vec<Symmetry>,
    pub pegs: Pegs,
    pub slips: usize,
    pub response: Option<Response>,
}

impl LessonAttempt {
    /// `None` for an exercise with nothing to play.
    pub fn of(routine: &Routine, exercise: Exercise) -> Option<LessonAttempt> {
        let (all, holes) = (0..routine.blocks.len(), routine.problem.board().holes);
        let (left, in_play, aid, wanted) = match exercise {
            Exercise::Drill(block) => {
                let jumps = routine.blocks[block].jumps.iter();
                (
                    block..block + 1,
                    jumps.fold(Pegs::NONE, |all, jump| all | jump.holes()),
                    Aid::Arrows,
                    Aid::Block,
                )
            }
            Exercise::Guided => (all, holes, Aid::Arrows, Aid::Arrows),
            Exercise::Blocks => (all, holes, Aid::Block, Aid::Block),
            Exercise::Memory => (all, holes, Aid::Nothing, Aid::Nothing),
            Exercise::Map | Exercise::Unaided => return None,
        };
        let mut turnings = routine.problem.symmetries();
        turnings.truncate(if wanted == Aid::Nothing {
            Symmetry::MOST
        } else {
            1
        });
        let pegs = routine.after(left.start) & in_play;
        Some(LessonAttempt {
            routine: routine.clone(),
            left,
            in_play,
            wanted,
            aid,
            turnings,
            pegs,
            slips: 0,
            response: None,
        })
    }

    pub fn is_finished(&self) -> bool {
        self.left.is_empty()
    }

    /// The block to clear and its place, as it lies on this board.
    pub fn block(&self) -> Option<(usize, Block)> {
        let (place, turning) = (self.left.clone().next()?, self.turnings[0]);
        let block = &self.routine.blocks[place];
        let jumps = block.jumps.iter().map(|&jump| turning.jump(jump)).collect();
        Some((
            place,
            Block {
                holes: turning.pegs(block.holes),
                jumps,
                ..*block
            },
        ))
    }

    /// Whether the player has taken a turned or mirrored way, which the blocks' names do not fit.
    pub fn is_turned(&self) -> bool {
        self.turnings[0] != self.routine.problem.board().symmetries[0]
    }

    fn position(&self, blocks: usize, turning: Symmetry) -> Pegs {
        turning.pegs(self.routine.after(blocks) & self.in_play)
    }

    /// The position that the block must leave.
    pub fn target(&self) -> Pegs {
        self.position((self.left.start + 1).min(self.left.end), self.turnings[0])
    }

    /// A jump that is right: the routine's own if the player is on its line.
    pub fn next_jump(&self) -> Option<Jump> {
        let (board, (place, block)) = (self.routine.problem.board(), self.block()?);
        let mut pegs = self.position(place, self.turnings[0]);
        let own = block.jumps.into_iter().find(|jump| {
            let before = pegs;
            pegs = jump.toggle(pegs);
            before == self.pegs
        });
        own.or_else(|| {
            board
                .legal_jumps(self.pegs)
                .find(|jump| leads_to(board, jump.toggle(self.pegs), self.target()))
        })
    }

    pub fn jump(&mut self, jump: Jump) {
        let Some((place, block)) = self.block().filter(|_| jump.is_legal(self.pegs)) else {
            return;
        };
        let (board, pegs) = (self.routine.problem.board(), jump.toggle(self.pegs));
        let mut fitting = self.turnings.clone();
        fitting.retain(|&turning| leads_to(board, pegs, self.position(place + 1, turning)));
        if fitting.is_empty() {
            return self.refuse(jump, place);
        }
        (self.pegs, self.turnings, self.response) = (pegs, fitting, Some(Response::Right));
        if pegs == self.target() && self.aid < self.wanted {
            self.repeat();
        } else if pegs == self.target() {
            self.left.start += 1;
            self.response = Some(Response::Cleared(block.name));
        }
    }

    /// The position stays as it is, so that the refused jump can be drawn on it.
    fn refuse(&mut self, jump: Jump, place: usize) {
        let later = self.later_block_begun_by(jump, place);
        self.slips += usize::from(later.is_none());
        self.response =
            Some(later.map_or(Response::Slip(jump), |later| Response::TooSoon(jump, later)));
        self.aid = match self.aid {
            Aid::Nothing => Aid::Block,
            Aid::Block if later.is_some() => Aid::Block,
            _ => Aid::Arrows,
        };
        // What is drawn is of one turning, so that alone is right.
        self.turnings.truncate(1);
    }

    /// A block after the one at `place` that could be played from here, beginning with this jump.
    fn later_block_begun_by(&self, jump: Jump, place: usize) -> Option<usize> {
        let board = self.routine.problem.board();
        let begins = |later: usize, turning: Symmetry| {
            let jumps = self.routine.blocks[later].jumps.iter();
            let jumps: Vec<Jump> = jumps.map(|&jump| turning.jump(jump)).collect();
            let end = board.play(self.pegs, &jumps).filter(|_| jumps.len() > 1);
            end.is_some_and(|end| leads_to(board, jump.toggle(self.pegs), end))
        };
        (place + 1..self.left.end)
            .find(|&later| self.turnings.iter().any(|&turning| begins(later, turning)))
    }

    /// Begins the block again, with no more help than the lesson gives.
    fn repeat(&mut self) {
        if self.left.start == 0 && self.wanted == Aid::Nothing {
            self.turnings = self.routine.problem.symmetries();
        }
        self.pegs = self.position(self.left.start, self.turnings[0]);
        (self.aid, self.response) = (self.wanted, Some(Response::Again));
    }
}

fn leads_to(board: &Board, from: Pegs, target: Pegs) -> bool {
    let (mut seen, mut open) = (FxHashSet::default(), vec![from]);
    while let Some(pegs) = open.pop() {
        if pegs == target {
            return true;
        }
        // A jump empties two holes and fills one.
        if (pegs ^ target).len() <= 3 * pegs.len().saturating_sub(target.len()) {
            let children = board.legal_jumps(pegs).map(|jump| jump.toggle(pegs));
            open.extend(children.filter(|&child| seen.insert(child)));
        }
    }
    false
}
