//! Finds the hole that an arrow key moves the cursor to.

use lastpeg_drawing::geometry::centre;
use lastpeg_puzzle::{Board, Hole};

/// Returns the next hole along the row, or the nearest hole in the next row that has one. A tie
/// goes to the hole nearer the middle. If no hole lies that way, it returns `from`.
pub fn step(board: &Board, from: Hole, (dx, dy): (i32, i32)) -> Hole {
    let across = |hole: Hole| centre(board, hole).rounded().0;
    let lies_that_way = |hole: &Hole| {
        (hole.y() - from.y()).signum() == dy && (dx == 0 || (hole.x() - from.x()).signum() == dx)
    };
    let distance = |&hole: &Hole| {
        (
            hole.y().abs_diff(from.y()),
            across(hole).abs_diff(across(from)),
            across(hole).abs(),
        )
    };
    board
        .holes
        .iter()
        .filter(lies_that_way)
        .min_by_key(distance)
        .unwrap_or(from)
}

#[cfg(test)]
mod tests {
    use super::step;
    use lastpeg_puzzle::{BoardId, Pegs};

    #[test]
    fn the_arrows_lead_from_any_hole_to_every_other() {
        let islands = BoardId::from_printed("square:ooo..o/./o.o..ooo/o").unwrap();
        for board in BoardId::NAMED
            .into_iter()
            .chain([islands])
            .map(BoardId::board)
        {
            for start in board.holes.iter() {
                let mut reached = Pegs::only(start);
                for _ in 0..board.rows + board.columns {
                    let around =
                        |hole| [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|way| step(board, hole, way));
                    reached = reached | reached.iter().flat_map(around).collect();
                }
                assert_eq!(reached, board.holes, "{} from {start}", board.id);
            }
        }
    }
}
