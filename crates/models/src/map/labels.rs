//! Places the labels that explain the map in place of a legend.
//!
//! Every label that a run may need is placed once, in free space near what it names. It then stays put
//! while the run plays.

use lastpeg_drawing::geometry::Point;
use lastpeg_map::{Band, MapKind, MapPoint};
use lastpeg_search::{NodeStorage, Variant};
use lastpeg_theory::Side;

use super::{Labelling, MapScene, Rect, Viewport};

/// The width of a typical letter, and the height of a line, in ems.
const LETTER_WIDTH: f32 = 0.57;
const LINE_HEIGHT: f32 = 1.2;
/// The width reserved beside a label's text for a sample of its dot, in ems.
const SAMPLE_WIDTH: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    Expanded(Side),
    Frontier(Side),
    Waiting,
    Earlier,
    Repeated,
    NotExpanded,
    Band(Band),
    /// The note on what lies beyond a side's contour. Its text depends on the step, so its `lines` are
    /// placeholders that only set its size.
    Contour(Side),
    /// The note on what a dot's vertical position means.
    Height,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub kind: LabelKind,
    pub lines: Vec<&'static str>,
    pub rect: Rect,
    /// The label's preferred position. `rect` is the free space that was found nearest to it.
    pub target: Point,
}

impl LabelKind {
    /// Returns whether the label names a kind of dot, and so has room for a sample. The other labels are
    /// notes in smaller text.
    pub fn names_dots(self) -> bool {
        !matches!(
            self,
            LabelKind::Band(_) | LabelKind::Contour(_) | LabelKind::Height
        )
    }
}

/// A label's kind, its lines of text, and its preferred position.
type WantedLabel = (LabelKind, Vec<&'static str>, Point);

/// Places the labels for a run, and leaves out any for which there is no room. `viewport` must be unzoomed.
pub fn place_labels(scene: MapScene, viewport: &Viewport) -> Vec<Label> {
    let (size, em) = (viewport.size, viewport.size.em);
    let mut wanted = match scene.kind() {
        MapKind::Cloud => cloud_labels(scene, viewport),
        _ => band_labels(scene, viewport),
    };
    wanted.retain(|(kind, ..)| match scene.settings.labelling {
        Labelling::All => true,
        Labelling::Bands => matches!(kind, LabelKind::Band(_)),
        Labelling::Dots => kind.names_dots(),
        Labelling::Ends | Labelling::None => false,
    });
    let axis = viewport.area.top + scene.projection.layout.axis * viewport.area.height();
    // The words "start" and "goal" stand just above the two ends.
    let end = |left: f32| Rect {
        left,
        top: axis - 2.0 * em,
        right: left + 3.5 * em,
        bottom: axis,
    };
    let mut taken = viewport.columns.clone();
    taken.extend(size.covered);
    taken.extend([end(0.0), end(viewport.area.right - 3.0 * em)]);

    // Space is reserved for the best solution's label under the start, and for the meeting's label along
    // the bottom.
    if scene.kind() != MapKind::Cloud {
        taken.push(Rect {
            top: axis,
            bottom: axis + 2.2 * em,
            right: 9.0 * em,
            left: 0.0,
        });
    }
    if scene.options.variant().only_side().is_none() {
        let (left, right) = (0.5 * size.width - 7.0 * em, 0.6 * size.width + 5.0 * em);
        taken.push(Rect {
            left,
            right,
            top: size.height - 3.0 * em,
            bottom: size.height,
        });
    }
    // Space is reserved for the zoom button in the bottom right corner.
    taken.push(Rect {
        left: size.width - 2.6 * em,
        top: size.height - 3.8 * em,
        right: size.width,
        bottom: size.height,
    });

    let mut labels: Vec<Label> = Vec::new();
    for (kind, lines, target) in wanted {
        // A second entry of the same kind is a short form, used only if the long form did not fit.
        if kind != LabelKind::Height && labels.iter().any(|label| label.kind == kind) {
            continue;
        }
        let letters = lines.iter().map(|line| line.chars().count()).max();
        let (scale, sample) = match kind.names_dots() {
            true => (1.0, SAMPLE_WIDTH),
            false => (0.86, 0.0),
        };
        let width = (letters.unwrap_or(0) as f32 * LETTER_WIDTH * scale + sample + 0.4) * em;
        let height = (lines.len() as f32 * LINE_HEIGHT * scale + 0.25) * em;
        // A label must be on the same side of the axis as what it names.
        let (top, bottom) = if target.y < axis {
            (axis, size.height)
        } else {
            (0.0, axis)
        };
        let wrong_side = Rect {
            left: 0.0,
            right: size.width,
            top,
            bottom,
        };
        let free = nearest_free(
            viewport,
            [width, height],
            target,
            &[&taken[..], &[wrong_side]].concat(),
        );
        let is_near = |rect: &Rect| (rect.nearest_to(target) - target).length() < 11.0 * em;
        let over_dots = || {
            let others = &taken[viewport.columns.len()..];
            nearest_free(viewport, [width, height], target, others)
        };
        let rect = match kind.names_dots() {
            true if matches!(kind, LabelKind::Expanded(_)) => free.or_else(over_dots),
            _ => free.filter(is_near),
        };
        taken.extend(rect);
        labels.extend(rect.map(|rect| Label {
            kind,
            lines,
            rect,
            target,
        }));
    }
    labels
}

fn nearest_free(
    viewport: &Viewport,
    [width, height]: [f32; 2],
    target: Point,
    taken: &[Rect],
) -> Option<Rect> {
    let (size, step) = (viewport.size, viewport.size.em / 2.0);
    let steps = |room: f32| 1..(room / step) as i32;
    let mut best: Option<(f32, Rect)> = None;
    for down in steps(size.height - 1.2 * size.em - height) {
        for across in steps(size.width - width) {
            let (left, top) = (across as f32 * step, down as f32 * step);
            let rect = Rect {
                left,
                top,
                right: left + width,
                bottom: top + height,
            };
            let middle = top + height / 2.0;
            let distance =
                (rect.nearest_to(target) - target).length() + (middle - target.y).abs() / 2.0;
            if best.is_none_or(|best| distance < best.0)
                && taken.iter().all(|other| !other.overlaps(rect))
            {
                best = Some((distance, rect));
            }
        }
    }
    best.map(|best| best.1)
}

fn sides(scene: MapScene) -> Vec<Side> {
    let only_side = scene.options.variant().only_side();
    only_side.map_or(Side::BOTH.into(), |side| vec![side])
}

fn expanded_words(scene: MapScene, viewport: &Viewport, side: Side) -> &'static str {
    match (scene.options.variant().only_side(), side) {
        (None, _) if !viewport.is_roomy() => side.name(),
        (Some(_), _) => "expanded",
        (None, Side::Forward) => "expanded forward",
        (None, Side::Backward) => "expanded backward",
    }
}

fn waiting_words(scene: MapScene) -> &'static str {
    match scene.options.variant().node_storage() {
        NodeStorage::Layers => "waiting",
        NodeStorage::OpenList => "open list",
        NodeStorage::Stack => "on the stack",
    }
}

fn cloud_labels(scene: MapScene, viewport: &Viewport) -> Vec<WantedLabel> {
    let at = |x, y| viewport.point(MapPoint { x, y });
    let (variant, mut wanted) = (scene.options.variant(), Vec::new());
    let [up, down] = match viewport.is_roomy() {
        true => ["↑ pegs nearer the rim", "↓ pegs nearer the centre"],
        false => ["↑ rim", "↓ centre"],
    };
    wanted.push((LabelKind::Height, vec![up], at(0.0, 0.0)));
    wanted.push((LabelKind::Height, vec![down], at(0.0, 1.0)));
    let corner = |side| match side {
        Side::Forward => at(0.1, 0.16),
        Side::Backward => at(0.88, 0.92),
    };
    for side in sides(scene) {
        let mut lines = vec![expanded_words(scene, viewport, side)];
        // This line is a placeholder that reserves room for the real percentage.
        lines.extend(
            (variant == Variant::Bidirectional && viewport.is_roomy())
                .then_some("100% on its frontier"),
        );
        wanted.push((LabelKind::Expanded(side), lines, corner(side)));
    }
    if variant != Variant::Bidirectional {
        let words = vec![waiting_words(scene)];
        wanted.push((LabelKind::Waiting, words, corner(sides(scene)[0])));
    }
    wanted
}

fn band_labels(scene: MapScene, viewport: &Viewport) -> Vec<WantedLabel> {
    let (variant, columns) = (scene.options.variant(), &viewport.columns);
    let axis = viewport.area.top + scene.projection.layout.axis * viewport.area.height();
    // Returns a point on the left or right edge of a band's outline. Its distance from the axis is the
    // fraction `share` of the band's greatest.
    let slope = |side: Side, share: f32, is_left: bool| {
        let reach = |column: &Rect| match side {
            Side::Forward => axis - column.top,
            Side::Backward => column.bottom - axis,
        };
        let out = share * columns.iter().map(reach).fold(0.0, f32::max);
        let mut high_enough = columns.iter().filter(|column| reach(column) >= out);
        let x = match is_left {
            true => high_enough.next().map(|column| column.left),
            false => high_enough.next_back().map(|column| column.right),
        };
        Point {
            x: x.unwrap_or(0.0),
            y: axis - side.sign() as f32 * out.max(1.0),
        }
    };
    let mut wanted = Vec::new();
    let mut name = |kind, words, side: Side, share| {
        wanted.push((kind, vec![words], slope(side, share, side == Side::Forward)));
    };
    let first = sides(scene)[0];
    for side in sides(scene) {
        let words = expanded_words(scene, viewport, side);
        name(LabelKind::Expanded(side), words, side, 0.25);
        if variant == Variant::Bidirectional {
            if side == first && viewport.is_roomy() {
                name(
                    LabelKind::Frontier(side),
                    "frontier: a child was cut",
                    side,
                    0.4,
                );
            }
            name(LabelKind::Frontier(side), "frontier", side, 0.4);
        }
    }
    if viewport.is_roomy() || variant.node_storage() != NodeStorage::Layers {
        name(LabelKind::Waiting, waiting_words(scene), first, 0.55);
    }
    name(LabelKind::NotExpanded, "not expanded", first, 0.85);
    if variant.has_cutoff() && viewport.is_roomy() {
        name(LabelKind::Earlier, "earlier iteration", first, 0.7);
    }
    if variant.node_storage() == NodeStorage::Stack {
        name(LabelKind::Repeated, "expanded again", first, 0.4);
    }

    if scene.has_usual_f() {
        for side in sides(scene) {
            let target = slope(side, 0.4, side != first);
            if viewport.size.width > 36.0 * viewport.size.em && side == first {
                let lines = vec![
                    "Beyond the line f is 10 or more,",
                    "so a win there takes at least 10",
                ];
                wanted.push((LabelKind::Contour(side), lines, target));
            }
            wanted.push((LabelKind::Contour(side), vec!["beyond: f > 10"], target));
        }
    }

    let has = |band| scene.background().any(|node| node.band == band);
    let notes: [(Band, &[&str], &[&str], Point); 3] = [
        (
            Band::Winning,
            &["this band: winning lines"],
            &["winning lines"],
            Point {
                x: viewport.area.right,
                y: axis + 1.2 * viewport.size.em,
            },
        ),
        (
            Band::Upper,
            &[
                "Above: dead ends, which the",
                "search must find out for itself",
            ],
            &["dead ends"],
            slope(Side::Forward, 0.9, false),
        ),
        (
            Band::Lower,
            &["Below: these can win, but", "the start cannot reach them"],
            &["out of the", "start’s reach"],
            slope(Side::Backward, 0.8, true),
        ),
    ];
    for (band, long, short, target) in notes.into_iter().filter(|note| has(note.0)) {
        let lines = if viewport.is_roomy() { long } else { short };
        wanted.push((LabelKind::Band(band), lines.to_vec(), target));
        wanted.push((LabelKind::Band(band), short.to_vec(), target));
    }
    if viewport.is_roomy() && scene.kind() == MapKind::Dots && !variant.is_blind() {
        let lines = vec![
            "↑ The further out, the higher is f:",
            "moves made, plus an estimate",
            "of those still needed",
        ];
        wanted.push((LabelKind::Height, lines, Point::default()));
    }
    wanted
}
