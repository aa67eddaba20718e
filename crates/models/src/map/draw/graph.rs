//! Draws a small problem's whole graph, with a number in each node.

use lastpeg_drawing::geometry::{Extent, Point};
use lastpeg_drawing::{Overlay, Tone, dots};
use lastpeg_kernel::Packed;
use lastpeg_map::NodeStatus;
use lastpeg_theory::Side;
use maud::{Markup, html};

use crate::map::{DotStyle, MapScene, Viewport};

/// The least radii, in CSS pixels, at which a node has room for its board and for its number.
const LEAST_WITH_A_BOARD: f32 = 26.0;
const LEAST_WITH_A_NUMBER: f32 = 5.0;

pub fn graph(scene: MapScene, viewport: &Viewport) -> Markup {
    let (projection, statuses) = (scene.projection, scene.explored.statuses());
    let mut positions: Vec<Packed> = scene.background().map(|node| node.position).collect();
    positions.extend(statuses.keys());
    positions.sort_unstable();
    positions.dedup();
    let status = |position| statuses.get(&position).copied().unwrap_or_default();
    let point = |position| viewport.point(projection.place(position));
    let current = scene
        .frame
        .node
        .as_ref()
        .filter(|_| scene.settings.has_detail);
    let current = current.map(|node| projection.stored(node.position));

    // A side has followed an edge if it expanded one end and kept the other.
    let followed_by = |side: Side, from: Packed, to: Packed| {
        let has_expanded = |position| {
            scene.style(status(position)) == DotStyle::Expanded(side)
                || scene.style(status(position)) == DotStyle::Repeated
                || status(position).on_frontier == Some(side)
        };
        has_expanded(from)
            && current != Some(from)
            && (has_expanded(to) || status(to).waiting_for == Some(side))
    };
    let mut edges = Vec::new();
    for &parent in &positions {
        projection.packing.for_each_jump(parent, false, |jump| {
            let child = projection.stored(projection.packing.unpack(parent ^ jump.holes));
            if positions.binary_search(&child).is_ok() {
                let ends = [
                    (Side::Forward, parent, child),
                    (Side::Backward, child, parent),
                ];
                let side = ends
                    .into_iter()
                    .find(|&(side, from, to)| followed_by(side, from, to));
                edges.push((side.map(|end| end.0), point(parent), point(child)));
            }
        });
    }
    edges.sort_by_key(|edge| edge.0.is_some());
    let radius = viewport.radius(scene);
    html! {
        g.graph {
            @for (side, from, to) in edges {
                @let ((x1, y1), (x2, y2)) = (from.rounded(), to.rounded());
                line class=(side.map_or("unfollowed", |side| Tone::of(side).class())) x1=(x1) y1=(y1) x2=(x2) y2=(y2) {}
            }
            @for &position in &positions {
                @if viewport.is_in_view(point(position), radius) {
                    (node(scene, position, status(position), point(position), radius))
                }
            }
        }
    }
}

fn node(
    scene: MapScene,
    position: Packed,
    status: NodeStatus,
    centre: Point,
    radius: f32,
) -> Markup {
    let (class, side) = match scene.style(status) {
        DotStyle::Expanded(side) => ("expanded", Some(side)),
        DotStyle::Repeated => ("expanded repeated", None),
        DotStyle::Earlier(side) => ("earlier", Some(side)),
        DotStyle::NotExpanded => ("not-expanded", status.waiting_for),
    };
    let waiting = if status.waiting > 0 && !status.is_current {
        " waiting"
    } else {
        ""
    };
    let has_board = radius >= LEAST_WITH_A_BOARD;
    let number = scene
        .number(position, status)
        .filter(|_| radius >= LEAST_WITH_A_NUMBER);
    let corner = if side == Some(Side::Backward) {
        0.3 * radius
    } else {
        radius
    };
    let tenths = |length: f32| (length * 10.0).round() / 10.0;
    let shape = |class: &str, radius: f32, corner: f32| {
        let (edge, side) = (tenths(-radius), tenths(2.0 * radius));
        html! { rect class=(class) x=(edge) y=(edge) width=(side) height=(side) rx=(tenths(corner)) {} }
    };
    html! {
        g class={ "graph-node " (class) (waiting) " " (Tone::of(side).class()) @if has_board { " with-board" } }
          transform={ "translate(" (centre) ")" } {
            @if let Some(side) = status.on_frontier {
                (shape(&format!("halo {}", Tone::of(side).class()), 1.45 * radius, 1.45 * corner))
            }
            (shape("body", radius, corner))
            @if has_board { (board(scene, position, radius)) }
            @if let Some(number) = number {
                @let size = if has_board { 0.36 } else { 1.3 - 0.17 * number.len() as f32 };
                text y=(tenths(if has_board { 0.78 * radius } else { 0.0 })) dy=".36em" font-size=(tenths(size * radius)) { (number) }
            }
        }
    }
}

fn board(scene: MapScene, position: Packed, radius: f32) -> Markup {
    let board = scene.projection.problem.board();
    let extent = Extent::around_holes(board, 54.0);
    let scale = 1.35 * radius / extent.width.max(extent.height);
    let pegs = scene.projection.packing.unpack(position);
    html! {
        g transform={ "translate(0 " ((-0.12 * radius).round()) ") scale(" (scale) ")" } {
            (dots(board, pegs, &Overlay::default()))
        }
    }
}
