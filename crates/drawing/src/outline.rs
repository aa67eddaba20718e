//! Traces the edge of a board of any shape, including concave corners and enclosed gaps.

use super::geometry::{PITCH, Point, circle};

/// The area of the smallest enclosed gap that is cut out. A smaller one is left solid, because the cut-out
/// for one missing hole would itself look like a hole.
const LEAST_LAKE: f32 = 4.1 * PITCH * PITCH;

/// Returns an SVG path that stays `margin` from the holes at these points. Paths for two margins are
/// parallel.
pub fn outline(points: &[Point], margin: f32) -> String {
    let links = links(points);
    let (mut path, mut is_walked) = (String::new(), vec![false; links.len()]);
    for first in 0..links.len() {
        // Always taking the leftmost turn walks round one face of the planar graph, with the board on the
        // right.
        let (mut corners, mut link) = (Vec::new(), first);
        while !std::mem::replace(&mut is_walked[link], true) {
            let (from, at) = links[link];
            let turn = |next: usize| orientation(points[from], points[at], points[links[next].1]);
            let onward = (0..links.len()).filter(|&next| links[next].0 == at);
            link = onward
                .min_by(|&a, &b| turn(a).total_cmp(&turn(b)))
                .unwrap_or(link);
            corners.push([from, at, links[link].1].map(|place| points[place]));
        }
        let area: f32 = corners
            .iter()
            .map(|[from, at, _]| at.turned().dot(*from) / 2.0)
            .sum();
        if !corners.is_empty() && !(-LEAST_LAKE..-PITCH).contains(&area) {
            for (place, &corner) in corners.iter().enumerate() {
                path += if place == 0 { "M" } else { "L" };
                path += &rounded(corner, margin);
            }
            path += "Z";
        }
    }
    for (place, &point) in points.iter().enumerate() {
        if links.iter().all(|link| link.0 != place) {
            path += &circle(point, margin);
        }
    }
    path
}

/// Returns the edges, in both directions, of the graph whose faces are traced. They join neighbouring
/// holes, and also diagonal holes with no common neighbour, whose rims would otherwise overlap.
fn links(points: &[Point]) -> Vec<(usize, usize)> {
    let is_within = |a: Point, b: Point, steps: f32| a != b && (a - b).length() < steps * PITCH;
    let mut links = Vec::new();
    for (from, &a) in points.iter().enumerate() {
        for (to, &b) in points.iter().enumerate() {
            let joins = |&between: &Point| is_within(a, between, 1.1) && is_within(between, b, 1.1);
            if is_within(a, b, 1.1) || is_within(a, b, 1.5) && !points.iter().any(joins) {
                links.push((from, to));
            }
        }
    }
    links
}

/// Returns a value that orders turns from left to right. It is near -2 for the sharpest left turn, 0 for
/// straight on, and 2 for going back.
fn orientation(from: Point, at: Point, to: Point) -> f32 {
    let [before, after] = [at - from, to - at].map(|side| side.with_length(1.0));
    let bend = 1.0 - before.dot(after);
    if before.turned().dot(after) > 0.01 {
        -bend
    } else {
        bend
    }
}

/// Returns the path data for one corner: the end of one side, and the arc to the start of the next.
fn rounded([from, at, to]: [Point; 3], margin: f32) -> String {
    let [before, after] = [at - from, to - at].map(|side| side.with_length(1.0));
    let [arrive, leave] = [before, after].map(|side| at + side.turned() * margin);
    if orientation(from, at, to) > -0.01 {
        let radius = margin as i32;
        return format!("{arrive}A{radius} {radius} 0 0 1 {leave}");
    }
    // At a concave corner, the arc is centred as far out as the shortest sides allow.
    let tangent = before.turned().dot(after) / (1.0 + before.dot(after));
    let reach = PITCH * if tangent > 0.9 { 0.98 } else { 0.86 };
    let (cut, radius) = (reach * tangent, (reach - margin) as i32);
    format!(
        "{}A{radius} {radius} 0 0 0 {}",
        arrive - before * cut,
        leave + after * cut
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::centre;
    use lastpeg_puzzle::{BoardId, Lattice, Shape};

    fn loops(lattice: Lattice, rows: &str) -> usize {
        let board = BoardId::of(Shape::read(lattice, rows).unwrap()).board();
        let points: Vec<Point> = board.holes.iter().map(|hole| centre(board, hole)).collect();
        outline(&points, 74.0).matches('Z').count()
    }

    #[test]
    fn each_piece_of_wood_and_each_lake_has_one_edge() {
        for (rows, expected) in [
            ("ooo", 1),
            ("ooo/ooo/ooo", 1),
            ("ooo/...o", 1),
            ("ooo/o.o/ooo", 1),
            ("oooo/o..o/oooo", 2),
            ("ooo/./ooo/./o", 3),
            ("ooooooo/ooooooo/oo...oo/oo...oo/ooooooo", 2),
        ] {
            assert_eq!(loops(Lattice::Square, rows), expected, "{rows}");
        }
        assert_eq!(loops(Lattice::Triangular, "o/oo/o.o/o..o/ooooo"), 2);
    }
}
