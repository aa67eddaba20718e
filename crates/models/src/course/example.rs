//! Draws the small graph whose h the student can change.

use lastpeg_course::Check;
use lastpeg_course::example::{EDGES, Estimates, NAMES, graph};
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
    let shows_costs = !matches!(check, Some(Check::Consistent | Check::Order));
    let described =
        EDGES.map(|(from, to, cost)| format!("{} to {} costs {cost}", NAMES[from], NAMES[to]));
    html! {
        svg.course-example viewBox="0 4 356 190" role="img" aria-label={ "A graph. " (described.join(", ")) } {
            @for edge @ (from, to, cost) in EDGES {
                @let along = (centre(to) - centre(from)).with_length(1.0);
                @let (tail, tip) = (centre(from) + along * RADIUS, centre(to) - along * (RADIUS + 2.0));
                @let [left, right] = [4.0, -4.0].map(|side| tip - along * 8.0 + along.turned() * side);
                @let (x, y) = ((tail + tip) * 0.5).rounded();
                g class={ "edge " (class(edge)) } {
                    path d={ "M" (tail) "L" (tip) "M" (left) "L" (tip) "L" (right) } {}
                    circle cx=(x) cy=(y) r="9" {}
                    text x=(x) y=(y) dy=".35em" { (cost) }
                }
            }
            @for (node, name) in NAMES.into_iter().enumerate() {
                @let offset = PLACES[node].2;
                g.vertex.faulty[faulty.contains(&node)] transform={ "translate(" (centre(node)) ")" } {
                    circle r=(RADIUS) {}
                    text.name dy=".35em" { (name) }
                    text.h y=(if offset < 0.0 && !shows_costs { offset + 14.0 } else { offset }) { "h = " (estimates.0[node]) }
                    @if shows_costs { text.cost y=(offset + 14.0) { "true " (costs[node]) } }
                }
            }
        }
    }
}
