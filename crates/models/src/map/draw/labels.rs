//! Draws the labels that name the kinds of dots and the bands, where the model has placed them.

use lastpeg_drawing::Tone;
use lastpeg_drawing::geometry::Point;
use lastpeg_map::{Band, MapKind, NodeStatus};
use lastpeg_search::Variant;
use lastpeg_theory::Side;
use maud::{Markup, html};

use super::text::text;
use crate::map::{DotStyle, Label, LabelKind, MapScene, Viewport};

fn is_of_kind(scene: MapScene, kind: LabelKind, status: NodeStatus) -> bool {
    match (kind, scene.style(status)) {
        (LabelKind::Expanded(side), DotStyle::Expanded(own)) => side == own,
        (LabelKind::Frontier(side), _) => status.on_frontier == Some(side),
        (LabelKind::Waiting, _) => status.waiting > 0 && !status.is_current,
        (LabelKind::NotExpanded, DotStyle::NotExpanded) => status.waiting == 0,
        (LabelKind::Earlier, DotStyle::Earlier(_)) | (LabelKind::Repeated, DotStyle::Repeated) => {
            true
        }
        _ => false,
    }
}

/// Draws each label that has something to name, with a line to the nearest dot of its kind.
pub fn labelled(scene: MapScene, viewport: &Viewport, labels: &[Label]) -> Markup {
    let is_cloud = scene.kind() == MapKind::Cloud;
    let mut dots = Vec::new();
    if !is_cloud {
        let statuses = scene.explored.statuses();
        let untouched = scene
            .background()
            .filter(|node| !statuses.contains_key(&node.position));
        dots.extend(untouched.map(|node| (viewport.point(node.place), NodeStatus::default())));
        let touched = statuses
            .iter()
            .map(|(&position, &status)| (scene.projection.place(position), status));
        dots.extend(touched.map(|(place, status)| (viewport.point(place), status)));
    }
    let nearest = |label: &Label| {
        let mut best: Option<(f32, Point)> = None;
        for &(point, status) in &dots {
            if is_of_kind(scene, label.kind, status) && viewport.is_in_view(point, 0.0) {
                let distance = (label.rect.nearest_to(point) - point).length();
                best = best
                    .filter(|best| best.0 <= distance)
                    .or(Some((distance, point)));
            }
        }
        best.map(|best| best.1)
    };
    let passes = scene.explored.passes();
    let is_in_cloud = |kind: LabelKind| match kind {
        LabelKind::Expanded(side) => passes.iter().any(|pass| pass.side() == side),
        _ => passes
            .iter()
            .any(|pass| pass.counts.upcoming > 0 || pass.counts.queued > pass.counts.expanded),
    };
    html! {
        @for label in labels {
            @if matches!(label.kind, LabelKind::Contour(_)) {
            } @else if !label.kind.names_dots() {
                @if viewport.camera.zoom == 1.0 { (note(viewport, label, &label.lines)) }
            } @else if is_cloud {
                @if is_in_cloud(label.kind) { (backing(viewport, label)) (cloud_label(scene, viewport, label)) }
            } @else if let Some(dot) = nearest(label) {
                (backing(viewport, label))
                (dot_label(scene, viewport, label, dot))
            }
        }
    }
}

/// Draws an opaque background for a label on a zoomed map. Labels do not move with the zoom, so dots may
/// then lie under them.
fn backing(viewport: &Viewport, label: &Label) -> Markup {
    let rect = label.rect;
    html! {
        @if viewport.camera.zoom > 1.0 {
            rect.backing x=(rect.left) y=(rect.top) width=(rect.width()) height=(rect.height()) rx="4" {}
        }
    }
}

pub fn note(viewport: &Viewport, label: &Label, lines: &[impl AsRef<str>]) -> Markup {
    let (rect, line_height) = (label.rect, 1.03 * viewport.size.em);
    let class = if label.kind == LabelKind::Band(Band::Winning) {
        "note winning"
    } else {
        "note"
    };
    let (x, anchor) = match label.target.x >= rect.right - 1.0 {
        true => (rect.right - 0.3 * viewport.size.em, "end"),
        false => (rect.left + 0.3 * viewport.size.em, "start"),
    };
    html! {
        (backing(viewport, label))
        @for (number, line) in (1..).zip(lines) {
            (text(class, Point { x, y: rect.top + number as f32 * line_height - 0.15 * line_height }, anchor, line.as_ref()))
        }
    }
}

/// Draws a cloud's label in the cloud's colour. It has no sample dot, which could be mistaken for one of
/// the cloud's.
fn cloud_label(scene: MapScene, viewport: &Viewport, label: &Label) -> Markup {
    let (progress, em) = (&scene.frame.progress, viewport.size.em);
    let line = |number: f32| Point {
        x: (label.rect.left + label.rect.right) / 2.0,
        y: label.rect.top + number * 1.1 * em,
    };
    let LabelKind::Expanded(side) = label.kind else {
        return text(
            "",
            line(1.0),
            "middle",
            &format!("paler: {}", label.lines[0]),
        );
    };
    let expanded = progress
        .latest_iteration(side)
        .map_or(0, |iteration| iteration.expanded_by(side));
    html! {
        g class={ "dot-label expanded " (Tone::of(side).class()) } { (text("", line(1.0), "middle", label.lines[0])) }
        @if label.lines.len() > 1 && expanded > 0 {
            g class={ "dot-label frontier " (Tone::of(side).class()) } {
                (text("", line(2.0), "middle", &format!("{}% on its frontier", 100 * progress.frontier[side] / expanded)))
            }
        }
    }
}

fn dot_label(scene: MapScene, viewport: &Viewport, label: &Label, dot: Point) -> Markup {
    let (rect, em) = (label.rect, viewport.size.em);
    let first_side = match scene.options.variant() {
        Variant::Backward => Side::Backward,
        Variant::Bidirectional | Variant::Tuned if label.kind == LabelKind::Waiting => {
            scene.frame.progress.side.unwrap_or(Side::Forward)
        }
        _ => Side::Forward,
    };
    let (class, side) = match label.kind {
        LabelKind::Expanded(side) => ("expanded", side),
        LabelKind::Frontier(side) => ("frontier", side),
        LabelKind::Waiting => ("waiting", first_side),
        LabelKind::Earlier => ("earlier", first_side),
        LabelKind::Repeated => ("repeated", first_side),
        _ => ("not-expanded", first_side),
    };
    let middle = (rect.top + rect.bottom) / 2.0;
    // The sample dot goes at the end of the label that is nearer to the dots, and the pointer line starts
    // from it.
    let is_left_of_dots = label.target.x >= (rect.left + rect.right) / 2.0;
    let (sample, words, anchor) = match is_left_of_dots {
        true => (rect.right - 0.7 * em, rect.right - 1.45 * em, "end"),
        false => (rect.left + 0.7 * em, rect.left + 1.45 * em, "start"),
    };
    let sample = Point {
        x: sample,
        y: middle,
    };
    let (radius, (x, y)) = ((0.3 * em).round(), sample.rounded());
    let is_square = side == Side::Backward && class != "waiting";
    let pointer = Some(dot).filter(|&dot| (em..7.0 * em).contains(&(dot - sample).length()));
    html! {
        g class={ "dot-label " (class) " " (Tone::of(side).class()) } {
            @if let Some(dot) = pointer {
                @let way = dot - sample;
                path.pointer d={ "M" (sample + way.with_length(0.6 * em)) "L" (dot - way.with_length(viewport.radius(scene))) } {}
            }
            @if class == "frontier" { circle.halo cx=(x) cy=(y) r=(2.0 * radius) {} }
            rect.sample x=(x as f32 - radius) y=(y as f32 - radius) width=(2.0 * radius) height=(2.0 * radius) rx=(if is_square { 1.0 } else { radius }) {}
            (text("", Point { x: words, y: middle + 0.33 * em }, anchor, label.lines[0]))
        }
    }
}
