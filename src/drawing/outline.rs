//! The edge of a board that is cut to its shape, bays and lakes included.

use super::geometry::{PITCH, Point, circle};

/// A smaller gap is left solid. Cut out, one missing hole would look like a hole.
const LEAST_LAKE: f32 = 4.1 * PITCH * PITCH;

/// A path that stays `margin` from the holes at these points. Paths at two margins run parallel.
pub fn outline(points: &[Point], margin: f32) -> String {
    let links = links(points);
    let (mut path, mut is_walked) = (String::new(), vec![false; links.len()]);
    for first in 0..links.len() {
        // Always turning left goes round one face, with the wood on the right.
        let (mut corners, mut link) = (Vec::new(), first);
        while !std::mem::replace(&mut is_walked[link], true) {
            let (from, at) = links[link];
            let turn = |next: usize| turning(points[from], points[at], points[links[next].1]);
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

/// Both ways between neighbours, and between holes that touch only at a corner, whose rims would overlap.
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

/// It rises from -2, for the sharpest turn to the left, to 2 for going back.
fn turning(from: Point, at: Point, to: Point) -> f32 {
    let [before, after] = [at - from, to - at].map(|side| side.with_length(1.0));
    let bend = 1.0 - before.dot(after);
    if before.turned().dot(after) > 0.01 {
        -bend
    } else {
        bend
    }
}

/// The end of one side, and the arc to the start of the next.
fn rounded([from, at, to]: [Point; 3], margin: f32) -> String {
    let [before, after] = [at - from, to - at].map(|side| side.with_length(1.0));
    let [arrive, leave] = [before, after].map(|side| at + side.turned() * margin);
    if turning(from, at, to) > -0.01 {
        let radius = margin as i32;
        return format!("{arrive}A{radius} {radius} 0 0 1 {leave}");
    }
    // A bay's arc is centred as far out as the shortest sides leave room for.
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
    use crate::drawing::geometry::centre;
    use crate::puzzle::{BoardId, Lattice, Shape};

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
