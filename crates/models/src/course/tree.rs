//! Draws the first puzzle's search tree, with a column for each depth.

use lastpeg_course::runs::Puzzle;
use lastpeg_course::search_tree;
use lastpeg_drawing::geometry::Point;
use maud::{Markup, html};

const LEFT: f32 = 62.0;
const COLUMN: f32 = 46.0;
const HEIGHT: f32 = 280.0;
/// The most room that a node takes up and down, which keeps a small level near the middle.
const MOST_ROW: f32 = 44.0;

/// Draws the tree as a whole SVG element.
pub fn tree(marks_repeats: bool) -> Markup {
    let levels = search_tree(Puzzle::First.problem());
    let row = |depth: usize| (HEIGHT / levels[depth].len() as f32).min(MOST_ROW);
    let point = |depth: usize, index: usize| Point {
        x: LEFT + depth as f32 * COLUMN,
        y: HEIGHT / 2.0 + (index as f32 + 0.5 - levels[depth].len() as f32 / 2.0) * row(depth),
    };
    let nodes = || {
        let levels = levels.iter().enumerate();
        levels.flat_map(|(depth, level)| {
            level
                .iter()
                .enumerate()
                .map(move |(index, node)| (depth, index, node))
        })
    };
    let sizes: Vec<String> = levels.iter().map(|level| level.len().to_string()).collect();
    html! {
        svg.course-tree viewBox={ "0 -4 " (LEFT + (levels.len() as f32 - 0.6) * COLUMN) " " (HEIGHT + 42.0) }
            role="img" aria-label={ "The search tree. Its nodes at each depth: " (sizes.join(", ")) } {
            @for (depth, index, node) in nodes().skip(1) {
                path d={ "M" (point(depth - 1, node.parent)) "L" (point(depth, index)) } {}
            }
            @for (depth, index, node) in nodes() {
                @let (x, y) = point(depth, index).rounded();
                circle.repeat[marks_repeats && node.is_repeat] cx=(x) cy=(y) r=((0.38 * row(depth)).min(6.0)) {}
            }
            text.name x=(LEFT) y=(HEIGHT / 2.0 - 12.0) { "start" }
            text x="22" y=(HEIGHT + 17.0) { "depth" }
            text.name x="22" y=(HEIGHT + 33.0) { "nodes" }
            @for (depth, size) in sizes.iter().enumerate() {
                text x=(point(depth, 0).x) y=(HEIGHT + 17.0) { (depth) }
                text.name x=(point(depth, 0).x) y=(HEIGHT + 33.0) { (size) }
            }
        }
    }
}
