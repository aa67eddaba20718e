//! Places the positions of a problem that is too large to list.
//!
//! A position's height says how far its pegs are from the centre of the board, compared with a
//! position that is the same share of the way from the start to the goal. So the start and the goal
//! are level, and mirror images have the same height. A hash then moves each dot a little, as many
//! positions have the same peg count and height.

use lastpeg_kernel::{ByteTable, Packed, Packing};
use lastpeg_puzzle::Problem;
use lastpeg_theory::goals;

use super::MapPoint;
use super::layout::column_of;

/// The map's top and bottom are this many standard deviations from its middle. The deviation is that of the
/// height of a board half filled at random.
const DEVIATIONS_TO_THE_EDGE: f32 = 3.6;
/// The most that the hash moves a dot up or down, as a share of the map's height. Most English
/// positions with one peg count have heights this far apart, so any less leaves stripes.
const VERTICAL_JITTER: f32 = 0.057;

pub struct CloudProjection {
    /// The sum of the pegs' remoteness from the centre, in units of the map's height.
    spread: ByteTable<f32>,
    /// For each peg count: the column's x, the spread that is drawn level with the start, and a jitter
    /// factor. The factor is 0 in the first and last columns, and 1 elsewhere.
    columns: Vec<(f32, f32, f32)>,
    column_width: f32,
}

impl CloudProjection {
    pub fn new(problem: Problem) -> CloudProjection {
        let (board, packing) = (problem.board(), Packing::of(problem.board_id()));
        let all = || board.holes.iter().map(|hole| board.remoteness(hole) as f32);
        let holes = board.holes.len() as f32;
        let mean = all().sum::<f32>() / holes;
        let squares: f32 = all().map(|each| (each - mean) * (each - mean)).sum();
        let deviation = (squares / 4.0).sqrt().max(1.0);
        let scale = 0.5 / (DEVIATIONS_TO_THE_EDGE * deviation);
        let spread = ByteTable::new(packing, 0.0, |sum, bit| {
            sum + scale * (board.remoteness(packing.hole(bit)) as f32 - mean)
        });

        let spread_of = |pegs| spread.fold::<true, f32>(packing.pack(pegs), 0.0, |a, b| a + b);
        let goals = goals(problem);
        let at_start = spread_of(problem.start());
        let at_goal = goals.iter().copied().map(spread_of).sum::<f32>() / goals.len() as f32;
        let last = problem.jump_count();
        let column_width = 1.0 / (last + 1) as f32;
        let column = |pegs: u32| {
            let column = column_of(problem, pegs);
            let share = column as f32 / last.max(1) as f32;
            (
                (column as f32 + 0.5) * column_width,
                at_start + share * (at_goal - at_start),
                f32::from(column != 0 && column != last),
            )
        };
        CloudProjection {
            columns: (0..=Packed::BITS).map(column).collect(),
            spread,
            column_width,
        }
    }

    #[inline(always)]
    pub fn place(&self, position: Packed) -> MapPoint {
        let (x, level, jitter) = self.columns[position.count_ones() as usize];
        let height = self.spread.fold::<true, f32>(position, 0.0, |a, b| a + b) - level;
        let [a, b, c, d] = scatter(position);
        let y = 0.5 - height + jitter * (c + d) * VERTICAL_JITTER;
        MapPoint {
            // The dots of neighbouring columns mingle a little, so that the cloud has no seams.
            x: x + jitter * (a + 0.7 * b) * self.column_width,
            y: within_the_edges(y),
        }
    }
}

/// Compresses y into the range 0 to 1. The middle four fifths are unchanged, and everything beyond them is
/// squeezed into the outer tenths.
#[inline(always)]
fn within_the_edges(y: f32) -> f32 {
    let excess = (y - 0.5).abs() - 0.4;
    match excess > 0.0 {
        true => 0.5 + (0.4 + 0.1 * excess / (0.1 + excess)).copysign(y - 0.5),
        false => y,
    }
}

/// Returns four pseudo-random numbers from -0.5 to 0.5 that depend only on the position.
#[inline(always)]
pub fn scatter(position: Packed) -> [f32; 4] {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut hash = position.wrapping_mul(GOLDEN_RATIO);
    hash = (hash ^ hash >> 32).wrapping_mul(GOLDEN_RATIO);
    hash = (hash ^ hash >> 29).wrapping_mul(GOLDEN_RATIO);
    hash ^= hash >> 32;
    let part = |shift: u32| f32::from((hash >> shift) as u16) / 65536.0 - 0.5;
    [part(0), part(16), part(32), part(48)]
}
