//! Draws the words and lines that explain the dots: the axis, the labels, the contours and the best solution.

use lastpeg_drawing::Tone;
use lastpeg_drawing::geometry::Point;
use lastpeg_map::{Band, MapKind};
use lastpeg_puzzle::counted;
use lastpeg_theory::Side;
use maud::{Markup, html};

use super::labels::{labelled, note};
use super::solution::solution;
use super::text::{centred, text};
use crate::map::{Label, LabelKind, Labelling, MapScene, Rect, Viewport};

pub fn annotations(scene: MapScene, viewport: &Viewport, labels: &[Label]) -> Markup {
    if scene.settings.labelling == Labelling::None {
        return winning_band(scene, viewport);
    }
    html! {
        (winning_band(scene, viewport))
        @for (side, cutoff) in scene.contours() { (contour(scene, viewport, labels, side, cutoff)) }
        (solution(scene, viewport))
        (ends(scene, viewport))
        (labelled(scene, viewport, labels))
        (peg_counts(scene, viewport))
    }
}

fn winning_band(scene: MapScene, viewport: &Viewport) -> Markup {
    let winning = scene.background().filter(|node| node.band == Band::Winning);
    let axis = scene.projection.layout.axis;
    let Some(reach) = winning
        .map(|node| (node.place.y - axis).abs())
        .reduce(f32::max)
    else {
        return html! {};
    };
    let (area, half) = (
        viewport.area,
        reach * viewport.area.height() + 1.35 * viewport.radius(scene),
    );
    let top = area.top + axis * area.height() - half;
    html! {
        rect.winning-band x=(area.left.round()) y=(top.round()) width=(area.width().round()) height=((2.0 * half).round()) rx="6" {}
    }
}

/// Labels the horizontal axis with peg counts: the first and last columns, and as many others as fit.
fn peg_counts(scene: MapScene, viewport: &Viewport) -> Markup {
    let (size, columns) = (viewport.size, &viewport.columns);
    let most_pegs = scene.projection.problem.start().len();
    let gap = (2.6 * size.em / columns[0].width()).ceil().max(1.0) as usize;
    let y = size.height - 0.4 * size.em;
    let middle = |column: usize| (columns[column].left + columns[column].right) / 2.0;
    let (first, last) = (middle(0), middle(columns.len() - 1));
    let start = Point {
        x: (first - 1.5 * size.em).max(columns[0].left),
        y,
    };
    let end = Point {
        x: (last + 1.2 * size.em).min(columns[columns.len() - 1].right),
        y,
    };
    let is_clear = |x: f32| start.x + 7.0 * size.em < x && x < end.x - 4.5 * size.em;
    html! {
        g.peg-counts {
            @if viewport.camera.zoom > 1.0 { rect y=((y - size.em).round()) width="100%" height="2em" {} }
            (text("", start, "start", &format!("{} left", counted(most_pegs, "peg"))))
            @for column in (0..columns.len()).filter(|column| (most_pegs - column).is_multiple_of(gap)) {
                @if is_clear(middle(column)) {
                    @let words = if columns[0].width() > 8.0 * size.em { counted(most_pegs - column, "peg") } else { (most_pegs - column).to_string() };
                    (text("", Point { x: middle(column), y }, "middle", &words))
                }
            }
            @if columns.len() > 1 { (text("", end, "end", &counted(most_pegs + 1 - columns.len(), "peg"))) }
        }
    }
}

fn ends(scene: MapScene, viewport: &Viewport) -> Markup {
    let (problem, radius) = (scene.projection.problem, viewport.radius(scene));
    let point = |pegs| viewport.point(scene.projection.place_of(pegs));
    // If there are several goals, the label goes on the one that the solution reaches, or else on the
    // topmost.
    let goals = Side::Backward.roots(problem).into_iter().map(point);
    let goal = scene.solution().last().copied().map(point);
    let goal = goal.or_else(|| goals.min_by(|a, b| a.y.total_cmp(&b.y)));
    let is_goal_in_view = |goal: &Point| {
        scene.kind() == MapKind::Cloud
            || goal.y <= viewport.columns[viewport.columns.len() - 1].bottom
    };
    let ends = [
        (Side::Forward, "start", Some(point(problem.start()))),
        (
            Side::Backward,
            "goal",
            goal.filter(is_goal_in_view)
                .filter(|_| problem.jump_count() > 0),
        ),
    ];
    html! {
        @for (side, name, end) in ends {
            @if let Some(end) = end.filter(|&end| viewport.is_in_view(end, 0.0)) {
                @let class = format!("end {}", Tone::of(side).class());
                @if scene.kind() != MapKind::Graph {
                    @let (x, y) = end.rounded();
                    circle class=(class) cx=(x) cy=(y) r=((radius + 1.5).round()) {}
                }
                (centred(viewport, &class, end - Point { x: 0.0, y: radius + 0.6 * viewport.size.em }, name))
            }
        }
    }
}

/// Draws one side's contour: the line that encloses the positions of its band whose f is at most `cutoff`.
/// Nothing is drawn if no position lies beyond the line.
fn contour(
    scene: MapScene,
    viewport: &Viewport,
    labels: &[Label],
    side: Side,
    cutoff: u8,
) -> Markup {
    let (layout, em) = (&scene.projection.layout, viewport.size.em);
    let (band, outward) = match side {
        Side::Forward => (Band::Upper, -1.0),
        Side::Backward => (Band::Lower, 1.0),
    };
    let axis = viewport.area.top + layout.axis * viewport.area.height();
    let half_cell = viewport.cell(scene)[1] / 2.0;
    // Each column gets the line's distance from the axis, and whether any dot lies beyond the line.
    let mut reach = vec![(0.0_f32, false); viewport.columns.len()];
    let mut inner_edge = f32::MAX;
    for node in scene.background().filter(|node| node.band == band) {
        let out = outward * (viewport.point(node.place).y - axis);
        let column = &mut reach[scene.projection.column(node.position)];
        inner_edge = inner_edge.min(out - half_cell);
        match node.f <= cutoff {
            true => column.0 = column.0.max(out + half_cell),
            false => column.1 = true,
        }
    }
    let y = |out: f32| axis + outward * out.max(inner_edge);
    let is_filled = |each: &(&(f32, bool), &Rect)| each.0.0 > 0.0 || each.0.1;
    let corners = reach
        .iter()
        .zip(&viewport.columns)
        .filter(is_filled)
        .flat_map(|(&(out, _), column)| {
            [column.left, column.right].map(|x| Point { x, y: y(out) })
        });
    let corners: Vec<Point> = corners.collect();
    if reach.iter().all(|column| !column.1) {
        return html! {};
    }
    let label = labels
        .iter()
        .find(|label| label.kind == LabelKind::Contour(side));
    let beyond = cutoff + 1;
    html! {
        g.contour {
            path d={ "M" @for corner in &corners { (corner) " " } } {}
            @if let Some(label) = label {
                @let lines = match label.lines.len() {
                    1 => vec![format!("beyond: f > {cutoff}")],
                    _ => vec![format!("Beyond the line f is {beyond} or more,"), format!("so a win there takes at least {beyond}")],
                };
                @let distance = |corner: &&Point| (label.rect.nearest_to(**corner) - **corner).length() as i32;
                @if let Some(&corner) = corners.iter().min_by_key(distance).filter(|&corner| distance(&corner) as f32 > em) {
                    path.pointer d={ "M" (label.rect.nearest_to(corner)) "L" (corner) } {}
                }
                (note(viewport, label, &lines))
            }
        }
    }
}
