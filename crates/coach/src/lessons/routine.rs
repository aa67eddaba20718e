//! The winning lines that are taught, their blocks, and the exercises that teach them.

use lastpeg_puzzle::{BoardId, Jump, Pegs, Problem};
use lastpeg_text::notation;

/// A sequence of jumps that clears one part of the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub name: &'static str,
    pub tip: &'static str,
    pub holes: Pegs,
    pub jumps: Vec<Jump>,
}

/// A winning line for a board's standard problem, divided into blocks that are easy to remember.
#[derive(Clone, Debug, PartialEq)]
pub struct Routine {
    pub title: &'static str,
    pub problem: Problem,
    /// A summary of the whole line, in a sentence or two.
    pub plan: &'static str,
    pub blocks: Vec<Block>,
    /// The indices of the blocks that have a drill, in teaching order.
    drilled: &'static [usize],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// The block with this index, played alone: first with its jumps shown, and then without.
    Drill(usize),
    Map,
    Guided,
    Blocks,
    Memory,
    /// A win with no help, on the play page.
    Unaided,
}

/// A block as text: its name, the holes that it clears, its moves and a tip.
type BlockText = [&'static str; 4];

#[rustfmt::skip]
const CROSS: [BlockText; 7] = [
    ["the top six", "c1,c2,c3,d1,d2,d3", "d2-d4,b3-d3,c1-c3,d4-d2,d1-d3-b3", "Jump into the centre, and bring a helper in from the left. It ends where it began."],
    ["the top three", "e1,e2,e3", "f3-d3,e1-e3,d3-f3", "A helper hops over the end of the row. Jump along the row, and the helper hops home."],
    ["the middle three", "c4,c5,c6", "b4-d4,c6-c4,d4-b4", "Out, along and home, as with the top three."],
    ["the left six", "a3,a4,a5,b3,b4,b5", "a5-c5,a3-a5,d5-b5,a5-c5,b3-b5-d5", "Jump in from one corner, and bring the other corner down to do the same. The last peg replaces the helper."],
    ["the right six", "f3,f4,f5,g3,g4,g5", "g3-e3,f5-f3,g5-g3,e4-e2,g3-e3,e2-e4", "Feed the top row into the gap twice. Each time, the helper hops over the peg that arrives."],
    ["the L", "c7,d7,e7,e6,e5,e4", "d5-f5,e7-e5,e4-e6,c7-e7-e5,f5-d5", "The helper hops out first and home last. Between, the corner jumps up twice."],
    ["the last jump", "d5,d6", "d6-d4", "Two pegs are left, in line with the centre."],
];

#[rustfmt::skip]
const TRIANGLE: [BlockText; 3] = [
    ["the right corner", "d5,e5", "a3-a1,c3-a3,d5-b3,b5-d5,e5-c5", "Fill the top, and refill that gap from the right. Then open the bottom row for the corner."],
    ["the bottom row", "a5,b5,c5", "a4-a2,c5-a3,a2-a4,a5-a3", "Up the left edge, in from the bottom, and down again: now the corner has a peg to jump."],
    ["the last four", "a3,b3,b2,d4", "a1-c3,d4-b2,a3-c3-a1", "Down the right edge and back, and two jumps by one peg take it home."],
];

#[rustfmt::skip]
const EUROPEAN: [BlockText; 6] = [
    ["the top row", "c1,d1,e1", "f2-d2,e4-e2,e1-e3,c1-e1,g4-e4-e2,e1-e3", "Each corner leaves from the right, over a peg that is sent up to it."],
    ["the second row", "b2,c2,d2,e2,f2", "c2-e2,c4-c2,b2-d2-f2-f4", "Set two stepping stones. The left shoulder then runs along the row and down."],
    ["the left side", "a3,a4,a5", "a4-c4,b6-b4,d5-b5,a5-c5,d3-f3,g3-e3,a3-c3", "The middle peg goes first and the corners follow. On the way, bring in the top corner on the right."],
    ["the right side", "g3,g4,g5", "f5-f3-d3-b3-b5-d5-f5,g5-e5", "One peg loops round the centre and back, and the last corner jumps it."],
    ["the bottom row", "c7,d7,e7", "c7-c5,c4-c6,e7-c7-c5", "Both corners leave from the left, over a peg that comes down for the second."],
    ["the last loop", "d4,c5,e5,e6,f6", "e6-e4-c4-c6-e6,f6-d6", "One peg goes round a square, and the shoulder jumps it into the goal."],
];

impl Routine {
    pub const BOARDS: [BoardId; 3] = [BoardId::English, BoardId::Triangle, BoardId::European];

    pub fn of(board: BoardId) -> Option<Routine> {
        let (title, plan, blocks, drilled): (_, _, &[BlockText], &[usize]) = match board {
            BoardId::English => (
                "The cross",
                "Six blocks and a last jump. Each block goes, and leaves all else as it was: six and three at the top, a three in the middle, a six on each side, and the L.",
                &CROSS,
                &[1, 3, 5, 4, 0],
            ),
            BoardId::Triangle => (
                "The triangle",
                "Three blocks: the right corner, the rest of the bottom row, and the last four.",
                &TRIANGLE,
                &[0, 1, 2],
            ),
            BoardId::European => (
                "The European board",
                "Six blocks: two rows from the top, the left side, the right side, the bottom row, and a last loop. No peg goes back into a block that is clear.",
                &EUROPEAN,
                &[0, 1, 2, 3, 4, 5],
            ),
            _ => return None,
        };
        let block = |&[name, holes, moves, tip]: &BlockText| {
            Some(Block {
                name,
                tip,
                holes: board.board().pegs(holes).ok()?,
                jumps: notation::read_own(moves)?,
            })
        };
        Some(Routine {
            title,
            problem: Problem::standard(board),
            plan,
            blocks: blocks.iter().map(block).collect::<Option<_>>()?,
            drilled,
        })
    }

    pub fn exercises(&self) -> Vec<Exercise> {
        let whole = [
            Exercise::Map,
            Exercise::Guided,
            Exercise::Blocks,
            Exercise::Memory,
            Exercise::Unaided,
        ];
        self.drilled
            .iter()
            .copied()
            .map(Exercise::Drill)
            .chain(whole)
            .collect()
    }

    /// Returns the position after the first `blocks` blocks have been played.
    pub fn after(&self, blocks: usize) -> Pegs {
        let jumps = self.blocks[..blocks].iter().flat_map(|block| &block.jumps);
        jumps.fold(self.problem.start(), |pegs, jump| jump.toggle(pegs))
    }

    pub fn title_of(&self, exercise: Exercise) -> String {
        match exercise {
            Exercise::Drill(block) => format!("Drill {}", self.blocks[block].name),
            Exercise::Map => "The whole plan".into(),
            Exercise::Guided => "Follow the arrows".into(),
            Exercise::Blocks => "Only the blocks".into(),
            Exercise::Memory => "From memory".into(),
            Exercise::Unaided => "Win with no help".into(),
        }
    }

    /// Returns the exercise's key in saved progress, such as `english/drill-2`.
    pub fn id_of(&self, exercise: Exercise) -> String {
        let name = match exercise {
            Exercise::Drill(block) => &format!("drill-{}", block + 1),
            Exercise::Map => "map",
            Exercise::Guided => "guided",
            Exercise::Blocks => "blocks",
            Exercise::Memory => "memory",
            Exercise::Unaided => "unaided",
        };
        format!("{}/{name}", self.problem.board_id())
    }
}
