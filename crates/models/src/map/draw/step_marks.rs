//! Draws the marks that change at every step: the current node, its children, and the chosen dot.

use lastpeg_drawing::Tone;
use lastpeg_drawing::geometry::Point;
use lastpeg_map::MapKind;
use lastpeg_search::{Event, Fate, NodeView};
use maud::{Markup, html};

use crate::map::{MapScene, Viewport};

/// Returns the label for a child with this fate.
pub fn fate_title(fate: Fate) -> &'static str {
    match fate {
        Fate::Skipped => "skipped",
        Fate::PegType => "peg type",
        Fate::Pagoda => "pagoda",
        Fate::Cut => "over the cutoff",
        Fate::Duplicate => "duplicate",
        Fate::Kept => "kept",
        Fate::Cheaper => "cheaper",
        Fate::Reopened => "reopened",
    }
}

pub fn fate_class(fate: Fate) -> &'static str {
    match fate {
        Fate::Skipped => "fate-passed",
        Fate::PegType => "fate-peg-type",
        Fate::Pagoda => "fate-pagoda",
        Fate::Cut => "fate-cut",
        Fate::Duplicate => "fate-duplicate",
        Fate::Kept | Fate::Cheaper => "fate-kept",
        Fate::Reopened => "fate-reopened",
    }
}

/// Draws text to the right of a point, or to its left if the text would run off the map.
pub fn words_beside(
    viewport: &Viewport,
    class: &str,
    point: Point,
    gap: f32,
    words: &str,
) -> Markup {
    let is_left =
        point.x + gap + 0.56 * viewport.size.em * words.len() as f32 > viewport.size.width;
    let (x, y) = (point
        + Point {
            x: if is_left { -gap } else { gap },
            y: 0.0,
        })
    .rounded();
    html! { text class=(class) x=(x) y=(y) dy=".35em" text-anchor=(if is_left { "end" } else { "start" }) { (words) } }
}

pub fn step_marks(scene: MapScene, viewport: &Viewport) -> Markup {
    let radius = viewport.radius(scene);
    let ring_radius = (1.15 * radius + 2.5).max(0.45 * viewport.size.em);
    let current = scene.current().map(|pegs| scene.projection.place_of(pegs));
    let current = current.map(|place| viewport.point(place));
    let chosen = scene
        .settings
        .chosen
        .map(|position| scene.projection.place(position));
    let chosen = chosen.map(|place| viewport.point(place));
    let node = scene
        .frame
        .node
        .as_ref()
        .filter(|_| scene.settings.has_detail);
    let is_repeat = node.is_some_and(|node| node.met_before);
    let ring = |class: &str, centre: Point| {
        let (x, y) = centre.rounded();
        html! { @for layer in ["edging", ""] { circle class={ (class) " " (layer) } cx=(x) cy=(y) r=(ring_radius.round()) {} } }
    };
    // The board shows the chosen dot, or else the current node. A leader line joins that dot to the board.
    let on_the_board = chosen.or(current.filter(|_| scene.settings.ringed.is_none()));
    let leader = on_the_board
        .zip(viewport.size.covered)
        .and_then(|(from, covered)| {
            let half = covered.width().min(covered.height()) / 2.0;
            let board = Point {
                x: covered.left + covered.width() / 2.0,
                y: covered.top + half,
            };
            let way = board - from;
            (viewport.is_in_view(from, 0.0) && way.length() > half + ring_radius).then(|| {
                (
                    from + way.with_length(ring_radius),
                    board - way.with_length(0.6 * half),
                )
            })
        });
    html! {
        @if let Some((from, to)) = leader { path.leader d={ "M" (from) "L" (to) } {} }
        @if let Some((node, centre)) = node.zip(current) { (children(scene, viewport, node, centre)) }
        @if let Some(centre) = current { (ring(if is_repeat { "here repeat" } else { "here" }, centre)) }
        @if let Some(centre) = current.filter(|_| is_repeat && matches!(scene.frame.event, Event::Take { .. })) {
            (words_beside(viewport, "fate fate-reopened", centre, ring_radius + 4.0, "expanded again"))
        }
        @if let Some(centre) = chosen { (ring("chosen", centre)) }
    }
}

fn children(scene: MapScene, viewport: &Viewport, node: &NodeView, parent: Point) -> Markup {
    if !matches!(scene.frame.event, Event::Jumps { .. } | Event::Child { .. }) {
        return html! {};
    }
    let radius = match scene.kind() {
        MapKind::Graph => viewport.radius(scene),
        _ => viewport.radius(scene).max(3.5),
    };
    html! {
        @for (number, child) in (1..).zip(&node.children) {
            @let centre = viewport.point(scene.projection.place_of(child.position));
            @let way = (centre - parent).with_length(radius);
            @let class = if number <= node.decided { fate_class(child.fate) } else { "undecided" };
            @let (x, y) = centre.rounded();
            g class={ "child " (class) " " (Tone::of(node.side).class()) @if number == node.decided { " latest" } } {
                path.edge d={ "M" (parent + way) "L" (centre - way) } {}
                @if number <= node.decided && child.fate.is_pruned() {
                    @let arm = (0.75 * radius).round();
                    path.cross d={ "M" (centre) "m-" (arm) "-" (arm) "l" (2.0 * arm) " " (2.0 * arm) "m0-" (2.0 * arm) "l-" (2.0 * arm) " " (2.0 * arm) } {}
                } @else {
                    circle cx=(x) cy=(y) r=((radius + 1.0).round()) {}
                }
            }
        }
        @if let Some(child) = node.children[..node.decided].last() {
            @let centre = viewport.point(scene.projection.place_of(child.position));
            @let words = if matches!(child.fate, Fate::PegType | Fate::Pagoda) { "pruned" } else { fate_title(child.fate) };
            (words_beside(viewport, &format!("fate {}", fate_class(child.fate)), centre, radius + 6.0, words))
        }
    }
}
