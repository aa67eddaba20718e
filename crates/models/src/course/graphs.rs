//! Draws the course's small labelled graphs: the one whose h the student can change, and the road maps.

use lastpeg_course::Check;
use lastpeg_course::example::{EDGES, Estimates, NAMES, graph};
use lastpeg_course::roads::Roads;
use lastpeg_drawing::geometry::Point;
use maud::{Markup, html};

const RADIUS: f32 = 16.0;
/// Each node's centre, and how far above it (or, if positive, below it) its numbers begin.
const PLACES: [(f32, f32, f32); 5] = [
    (30.0, 98.0, 33.0),
    (125.0, 54.0, -37.0),
    (125.0, 142.0, 31.0),
    (220.0, 98.0, 33.0),
    (322.0, 98.0, 33.0),
];

/// Draws the graph as a whole SVG element, and marks what `check` finds. With no check, nothing is marked.
pub fn example(estimates: Estimates, check: Option<Check>) -> Markup {
    let centre = |node: usize| Point {
        x: PLACES[node].0,
        y: PLACES[node].1,
    };
    let (path, costs) = (estimates.trace().path, graph().true_costs());
    let faulty = match check {
        Some(Check::Admissible | Check::Route) => estimates.overestimates(),
        Some(Check::Order) => estimates.reopened(),
        _ => Vec::new(),
    };
    let class = |edge @ (from, to, _): (usize, usize, u32)| match check {
        Some(Check::Consistent) if estimates.inconsistent_edges().contains(&edge) => "faulty",
        Some(Check::Route) if path.windows(2).any(|pair| pair == [from, to]) => "taken",
        _ => "",
    };
    let shows_over = |node: usize| check != Some(Check::Order) && faulty.contains(&node);
    let described =
        EDGES.map(|(from, to, cost)| format!("{} to {} costs {cost}", NAMES[from], NAMES[to]));
    html! {
        svg.course-example viewBox="0 4 356 190" role="img" aria-label={ "A graph. " (described.join(", ")) } {
            @for each @ (from, to, cost) in EDGES { (edge(centre(from), centre(to), Some(cost), class(each))) }
            @for (node, name) in NAMES.into_iter().enumerate() {
                @let offset = PLACES[node].2;
                g.vertex.faulty[faulty.contains(&node)] transform={ "translate(" (centre(node)) ")" } {
                    circle r=(RADIUS) {}
                    text.name dy=".35em" { (name) }
                    text.h.over[shows_over(node)] y=(offset) { "h = " (estimates.0[node]) }
                    text.cost y=(offset + 14.0) { "true " (costs[node]) }
                }
            }
        }
    }
}

/// Draws a road map as a whole SVG element.
pub fn roads(map: &Roads) -> Markup {
    let centre = |town: usize| Point {
        x: map.towns[town].1,
        y: map.towns[town].2,
    };
    html! {
        svg.course-example viewBox="0 4 356 190" role="img" aria-label="A road map, from S to G" {
            @for (index, &(from, to, cost)) in map.roads.iter().enumerate() {
                (edge(centre(from), centre(to), cost, if map.red.contains(&index) { "faulty" } else { "" }))
            }
            text x="178" y="184" { (map.note) }
            @for (index, town) in map.towns.iter().enumerate() {
                g.vertex transform={ "translate(" (centre(index)) ")" } { circle r=(RADIUS) {} text.name dy=".35em" { (town.0) } }
            }
        }
    }
}

/// Draws an arrow between two nodes, which are given by their centres.
fn edge(from: Point, to: Point, cost: Option<u32>, class: &str) -> Markup {
    let along = (to - from).with_length(1.0);
    let (tail, tip) = (from + along * RADIUS, to - along * (RADIUS + 2.0));
    let [left, right] = [4.0, -4.0].map(|side| tip - along * 8.0 + along.turned() * side);
    let (x, y) = ((tail + tip) * 0.5).rounded();
    html! {
        g class={ "edge " (class) } {
            path d={ "M" (tail) "L" (tip) "M" (left) "L" (tip) "L" (right) } {}
            @if let Some(cost) = cost {
                circle cx=(x) cy=(y) r="10" {}
                text x=(x) y=(y) dy=".35em" { (cost) }
            }
        }
    }
}
