//! Checks each jump of a player who is working through the blocks of a routine.

use lastpeg_puzzle::{Board, Jump, Pegs, Symmetry};
use rustc_hash::FxHashSet;

use super::routine::{Block, Exercise, Routine};

/// How much help is drawn on the board. The variants are ordered from most help to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aid {
    Arrows,
    Block,
    Nothing,
}

/// The lesson's response to the player's latest jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Right,
    /// The jump completed the block with this name.
    Cleared(&'static str),
    /// The jump was wrong and was not made. The block continues with more help.
    Slip(Jump),
    /// The jump was not made, because it begins the later block with this index. It does not count as a
    /// slip.
    TooSoon(Jump, usize),
    /// The block was cleared with more help than the exercise allows, so it restarts with less.
    Again,
}

/// The state of one attempt at an exercise.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonAttempt {
    routine: Routine,
    /// The indices of the blocks that are still to be cleared.
    left: std::ops::Range<usize>,
    /// The holes whose pegs are shown. A drill shows only those that its jumps touch.
    in_play: Pegs,
    /// The most help with which a block counts as cleared.
    wanted: Aid,
    pub aid: Aid,
    /// The symmetries under which the routine matches the jumps so far. When no help is drawn, a rotated or
    /// mirrored copy of the routine is accepted too.
    orientations: Vec<Symmetry>,
    pub pegs: Pegs,
    pub slips: usize,
    pub response: Option<Response>,
}

impl LessonAttempt {
    /// Starts an attempt, or returns `None` for an exercise that is not played through block by block.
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
        let mut orientations = routine.problem.symmetries();
        orientations.truncate(if wanted == Aid::Nothing {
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
            orientations,
            pegs,
            slips: 0,
            response: None,
        })
    }

    pub fn is_finished(&self) -> bool {
        self.left.is_empty()
    }

    /// Returns the index of the current block, and the block in the orientation that the player is using.
    pub fn block(&self) -> Option<(usize, Block)> {
        let (place, orientation) = (self.left.clone().next()?, self.orientations[0]);
        let block = &self.routine.blocks[place];
        let jumps = block
            .jumps
            .iter()
            .map(|&jump| orientation.jump(jump))
            .collect();
        Some((
            place,
            Block {
                holes: orientation.pegs(block.holes),
                jumps,
                ..*block
            },
        ))
    }

    /// Whether the player is following a rotated or mirrored copy of the routine. Block names such as "the
    /// top six" are then misleading.
    pub fn is_turned(&self) -> bool {
        self.orientations[0] != self.routine.problem.board().symmetries[0]
    }

    fn position(&self, blocks: usize, orientation: Symmetry) -> Pegs {
        orientation.pegs(self.routine.after(blocks) & self.in_play)
    }

    /// Returns the position that results from clearing the current block.
    pub fn target(&self) -> Pegs {
        self.position(
            (self.left.start + 1).min(self.left.end),
            self.orientations[0],
        )
    }

    /// Returns a correct next jump. It is the routine's own if the player has followed the routine exactly.
    pub fn next_jump(&self) -> Option<Jump> {
        let (board, (place, block)) = (self.routine.problem.board(), self.block()?);
        let mut pegs = self.position(place, self.orientations[0]);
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
        let mut fitting = self.orientations.clone();
        fitting.retain(|&orientation| leads_to(board, pegs, self.position(place + 1, orientation)));
        if fitting.is_empty() {
            return self.refuse(jump, place);
        }
        (self.pegs, self.orientations, self.response) = (pegs, fitting, Some(Response::Right));
        if pegs == self.target() && self.aid < self.wanted {
            self.repeat();
        } else if pegs == self.target() {
            self.left.start += 1;
            self.response = Some(Response::Cleared(block.name));
        }
    }

    /// Rejects a jump. The position is left unchanged, so that the rejected jump can be drawn on it.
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
        // Help is drawn for one orientation, so only that orientation is accepted from now on.
        self.orientations.truncate(1);
    }

    /// Returns the index of a block after `place` that could be played now, starting with `jump`.
    fn later_block_begun_by(&self, jump: Jump, place: usize) -> Option<usize> {
        let board = self.routine.problem.board();
        let begins = |later: usize, orientation: Symmetry| {
            let jumps = self.routine.blocks[later].jumps.iter();
            let jumps: Vec<Jump> = jumps.map(|&jump| orientation.jump(jump)).collect();
            let end = board.play(self.pegs, &jumps).filter(|_| jumps.len() > 1);
            end.is_some_and(|end| leads_to(board, jump.toggle(self.pegs), end))
        };
        (place + 1..self.left.end).find(|&later| {
            self.orientations
                .iter()
                .any(|&orientation| begins(later, orientation))
        })
    }

    /// Restarts the current block with the exercise's own level of help.
    fn repeat(&mut self) {
        if self.left.start == 0 && self.wanted == Aid::Nothing {
            self.orientations = self.routine.problem.symmetries();
        }
        self.pegs = self.position(self.left.start, self.orientations[0]);
        (self.aid, self.response) = (self.wanted, Some(Response::Again));
    }
}

fn leads_to(board: &Board, from: Pegs, target: Pegs) -> bool {
    let (mut seen, mut open) = (FxHashSet::default(), vec![from]);
    while let Some(pegs) = open.pop() {
        if pegs == target {
            return true;
        }
        // A jump changes three holes, so prune a position that differs from the target in more holes than
        // the remaining jumps can change.
        if (pegs ^ target).len() <= 3 * pegs.len().saturating_sub(target.len()) {
            let children = board.legal_jumps(pegs).map(|jump| jump.toggle(pegs));
            open.extend(children.filter(|&child| seen.insert(child)));
        }
    }
    false
}
