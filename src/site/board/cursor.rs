//! Moves from hole to hole by keyboard.

use leptos::ev::KeyboardEvent;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::drawing::geometry::centre;
use crate::puzzle::{Board, Hole};

/// The column and row step that a key asks for.
pub fn direction(event: &KeyboardEvent) -> Option<(i32, i32)> {
    if is_shortcut(event) {
        return None;
    }
    match event.key().to_ascii_lowercase().as_str() {
        "arrowleft" | "a" => Some((-1, 0)),
        "arrowright" | "d" => Some((1, 0)),
        "arrowup" | "w" => Some((0, -1)),
        "arrowdown" | "s" => Some((0, 1)),
        _ => None,
    }
}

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

fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// Whether the page may handle this key: it is not a browser shortcut, it was not pressed in a
/// field or a dialog, and no other listener has handled it.
pub fn is_page_key(event: &KeyboardEvent) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let keeper = "input:not([type=checkbox]), textarea, select, [contenteditable], dialog";
    let is_kept = target.is_some_and(|element| matches!(element.closest(keeper), Ok(Some(_))));
    !is_kept && !is_shortcut(event) && !event.default_prevented()
}

#[cfg(test)]
mod tests {
    use super::step;
    use crate::puzzle::{BoardId, Pegs};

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
