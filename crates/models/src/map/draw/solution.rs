//! Draws the best solution as a line through its positions, and marks where its two halves met.

use lastpeg_drawing::Tone;
use lastpeg_drawing::geometry::Point;
use lastpeg_map::{Band, MapKind};
use lastpeg_theory::Side;
use maud::{Markup, html};

use super::text::{centred, text};
use crate::map::{Labelling, MapScene, Viewport};
use crate::wording::moves;

pub fn solution(scene: MapScene, viewport: &Viewport) -> Markup {
    let (Some(best), em) = (&scene.frame.best, viewport.size.em) else {
        return html! {};
    };
    let places = scene
        .solution()
        .into_iter()
        .map(|pegs| scene.projection.place_of(pegs));
    let points: Vec<Point> = places.map(|place| viewport.point(place)).collect();
    // On a graph the line stops short of each node, so that its number can be read.
    let gap = if scene.kind() == MapKind::Graph {
        viewport.radius(scene)
    } else {
        0.0
    };
    let path = |points: &mut dyn Iterator<Item = &Point>| {
        let (mut path, mut last) = (String::new(), None::<Point>);
        for &point in points {
            path += &match last.replace(point) {
                None => format!("M{point}"),
                Some(_) if gap == 0.0 => format!("L{point}"),
                Some(last) => {
                    let way = (point - last).with_length(gap);
                    format!("M{}L{}", last + way, point - way)
                }
            };
        }
        path
    };
    let joint = best.forward_jumps;
    let halves = [
        (Side::Forward, path(&mut points[..=joint].iter())),
        (Side::Backward, path(&mut points[joint..].iter().rev())),
    ];
    // The solution's label goes under the first fifth of the line, clear of its lowest point there. On a graph
    // it must clear the whole winning band, whose nodes have numbers.
    let first_stretch = points[..points.len().div_ceil(5)].iter().copied();
    let numbered = (scene.kind() == MapKind::Graph).then(|| scene.background());
    let band = (numbered.into_iter().flatten())
        .filter(|node| node.band == Band::Winning)
        .map(|node| viewport.point(node.place));
    let named = Point {
        x: points[0].x,
        y: first_stretch
            .chain(band)
            .map(|point| point.y)
            .fold(0.0, f32::max),
    };
    // On a map with few labels, the meeting's label is enough.
    let has_label = !best.jumps.is_empty()
        && (scene.settings.labelling == Labelling::All || scene.meeting().is_none());
    let below = Point {
        x: 0.0,
        y: gap + 1.5 * em,
    };
    html! {
        g.solution {
            @for (side, half) in &halves {
                @for layer in ["edging", "line"] {
                    path class={ (layer) " " (Tone::of(*side).class()) } d=(half) pathLength="1" {}
                }
            }
            @if viewport.is_in_view(named, 0.0) && has_label {
                (centred(viewport, "", named + below, &format!("a win in {}", moves(best.moves().len() as u8))))
            }
        }
        @if let Some(meeting) = scene.meeting().map(|place| points[place]).filter(|&at| viewport.is_in_view(at, 0.0)) {
            (meeting_mark(viewport, meeting, gap))
        }
    }
}

fn meeting_mark(viewport: &Viewport, at: Point, gap: f32) -> Markup {
    const WORDS: &str = "the two sides met here";
    let (size, em) = (viewport.size, viewport.size.em);
    let (arm, half) = (
        (1.5 * gap).max(0.6 * em).round(),
        0.29 * em * WORDS.len() as f32,
    );
    // The label goes along the bottom edge, where it hides no important dots.
    let tag = Point {
        x: at.x.min(size.width - half).max(half),
        y: size.height - 2.1 * em,
    };
    let (x, y) = (tag
        - Point {
            x: half,
            y: 0.75 * em,
        })
    .rounded();
    html! {
        g.met {
            path.stem d={ "M" (at) "m0 " (arm.copysign(tag.y - at.y)) "V" (tag.y.round()) } {}
            path.diamond.filled[gap == 0.0] d={ "M" (at) "m0-" (arm) "l" (arm) " " (arm) "l-" (arm) " " (arm) "l-" (arm) "-" (arm) "Z" } {}
            rect x=(x) y=(y) width=((2.0 * half).round()) height=((1.5 * em).round()) rx=((0.75 * em).round()) {}
            (text("", tag + Point { x: 0.0, y: 0.33 * em }, "middle", WORDS))
        }
    }
}
