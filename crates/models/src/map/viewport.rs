//! Fits the map into its box on the page, and applies the reader's zoom and pan. Lengths are in CSS pixels.

use lastpeg_drawing::geometry::Point;
use lastpeg_map::{MapKind, MapPoint};

use super::{Labelling, MapScene};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// The measurements of the element that holds the map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlotSize {
    pub width: f32,
    pub height: f32,
    /// The font size of the map's text.
    pub em: f32,
    /// The part of the box that the board covers.
    pub covered: Option<Rect>,
}

/// The reader's zoom and pan. It does not depend on the box's size, so several maps can share one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub zoom: f32,
    /// The top left corner of what is in view, as fractions of the unzoomed box.
    corner: [f32; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Viewport {
    pub size: PlotSize,
    pub camera: Camera,
    /// The rectangle that the whole map occupies on screen. It extends beyond the box when zoomed.
    pub area: Rect,
    /// For each column, the part of the screen that its dots take.
    pub columns: Vec<Rect>,
}

impl Rect {
    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// Returns the point of this rectangle that is nearest to `point`.
    pub fn nearest_to(self, point: Point) -> Point {
        Point {
            x: point.x.max(self.left).min(self.right),
            y: point.y.max(self.top).min(self.bottom),
        }
    }

    /// Maps `unit` from the unit square to the corresponding part of this rectangle.
    fn part(self, unit: Rect) -> Rect {
        Rect {
            left: self.left + unit.left * self.width(),
            top: self.top + unit.top * self.height(),
            right: self.left + unit.right * self.width(),
            bottom: self.top + unit.bottom * self.height(),
        }
    }
}

impl Default for Camera {
    fn default() -> Camera {
        Camera {
            zoom: 1.0,
            corner: [0.0; 2],
        }
    }
}

impl Camera {
    pub const MOST_ZOOM: f32 = 32.0;

    /// Zooms by `factor`, keeping the point at `anchor` fixed. `anchor` is in fractions of the box's size.
    #[must_use]
    pub fn zoomed(self, factor: f32, anchor: [f32; 2]) -> Camera {
        let zoom = (self.zoom * factor).clamp(1.0, Camera::MOST_ZOOM);
        let corner =
            [0, 1].map(|axis| self.corner[axis] + anchor[axis] / self.zoom - anchor[axis] / zoom);
        Camera { zoom, corner }.panned([0.0; 2])
    }

    /// Drags the map by these fractions of the box's size, but never past its edge.
    #[must_use]
    pub fn panned(self, by: [f32; 2]) -> Camera {
        let most = 1.0 - 1.0 / self.zoom;
        let corner = [0, 1].map(|axis| (self.corner[axis] - by[axis] / self.zoom).clamp(0.0, most));
        Camera { corner, ..self }
    }

    fn apply(self, rect: Rect, size: PlotSize) -> Rect {
        let [x, y] = [self.corner[0] * size.width, self.corner[1] * size.height];
        Rect {
            left: (rect.left - x) * self.zoom,
            top: (rect.top - y) * self.zoom,
            right: (rect.right - x) * self.zoom,
            bottom: (rect.bottom - y) * self.zoom,
        }
    }
}

impl Viewport {
    /// The largest unzoomed map that fits the box with no dot under the board.
    pub fn fitted(scene: MapScene, size: PlotSize) -> Viewport {
        const TRIES: u8 = 16;
        let (outline, em) = (column_outlines(scene), size.em);
        let below = match scene.settings.labelling {
            Labelling::None => 0.5 * em,
            // If the lower band is hidden, the margin has an extra line for the winning band's label.
            Labelling::All if !scene.settings.has_lower_band && scene.kind() != MapKind::Cloud => {
                3.1 * em
            }
            _ => 1.7 * em,
        };
        let whole = Rect {
            left: 0.7 * em,
            top: 0.5 * em,
            right: size.width - 0.7 * em,
            bottom: size.height - below,
        };
        let covered = size.covered.unwrap_or_default();
        let mut best = (f32::MIN, area_within(scene, whole));
        for (down, left) in (0..=TRIES).flat_map(|down| (0..=TRIES).map(move |left| (down, left))) {
            let share = |tries: u8| f32::from(tries) / f32::from(TRIES);
            let room = Rect {
                top: whole.top + share(down) * covered.bottom.min(0.6 * size.height),
                right: whole.right - share(left) * covered.width().min(0.6 * size.width),
                ..whole
            };
            let (area, extent) = (area_within(scene, room), room.width() * room.height());
            // The goal's name stands above the last column.
            let goal = area.part(outline[outline.len() - 1]);
            let name = Rect {
                top: goal.top - 1.6 * em,
                ..goal
            };
            let mut parts = outline.iter().map(|&column| area.part(column));
            if extent > best.0 && !name.overlaps(covered) && !parts.any(|c| c.overlaps(covered)) {
                best = (extent, area);
            }
        }
        Viewport {
            size,
            camera: Camera::default(),
            area: best.1,
            columns: outline.iter().map(|&column| best.1.part(column)).collect(),
        }
    }

    /// Applies a camera's zoom and pan to this viewport, which must be unzoomed.
    #[must_use]
    pub fn seen_by(&self, camera: Camera) -> Viewport {
        let apply = |&rect: &Rect| camera.apply(rect, self.size);
        Viewport {
            size: self.size,
            camera,
            area: apply(&self.area),
            columns: self.columns.iter().map(apply).collect(),
        }
    }

    #[inline(always)]
    pub fn point(&self, place: MapPoint) -> Point {
        let area = self.area;
        Point {
            x: area.left + place.x * (area.right - area.left),
            y: area.top + place.y * (area.bottom - area.top),
        }
    }

    pub fn is_in_view(&self, Point { x, y }: Point, margin: f32) -> bool {
        (-margin..self.size.width + margin).contains(&x)
            && (-margin..self.size.height + margin).contains(&y)
    }

    /// Whether there is room for every label, in its long form.
    pub fn is_roomy(&self) -> bool {
        let PlotSize {
            width, height, em, ..
        } = self.size;
        width > 36.0 * em && height > 20.0 * em
    }

    /// Returns the width and height of the cell that each listed node occupies.
    pub fn cell(&self, scene: MapScene) -> [f32; 2] {
        let [width, height] = scene.projection.layout.cell;
        [width * self.area.width(), height * self.area.height()]
    }

    /// The radius of a listed node. In a cloud, it is that of the largest dots.
    pub fn radius(&self, scene: MapScene) -> f32 {
        let [width, height] = self.cell(scene);
        let shift = 2.0 * scene.projection.layout.stagger * width;
        match scene.kind() {
            // If a graph's rows zigzag, the nearest nodes are either diagonal and one row away, or directly
            // two rows away.
            MapKind::Graph => (0.47 * height.hypot(shift).min(2.0 * height))
                .min(0.55 * width)
                .min(1.1 * self.size.em * self.camera.zoom),
            MapKind::Dots => (0.48 * (width * height).sqrt())
                .min(0.56 * width.min(height))
                .min(0.6 * self.size.em * self.camera.zoom),
            MapKind::Cloud => 3.0,
        }
    }
}

/// Returns the rectangle to stretch the unit square over, so that the visible bands fill `room`. The height
/// is capped so that rows do not end up far apart.
fn area_within(scene: MapScene, room: Rect) -> Rect {
    let layout = &scene.projection.layout;
    let in_view = match scene.settings.has_lower_band {
        true => 1.0,
        false => layout.lower_top,
    };
    let mut height = room.height() / in_view;
    if scene.kind() != MapKind::Cloud {
        let [cell_width, cell_height] = layout.cell;
        height = height.min(
            if scene.kind() == MapKind::Graph {
                1.0
            } else {
                2.2
            } * cell_width
                * room.width()
                / cell_height,
        );
    }
    let top = room.top + (room.height() - height * in_view) / 2.0;
    Rect {
        top,
        bottom: top + height,
        ..room
    }
}

/// Returns the part of the unit square that each column's dots occupy. A cloud's dots are not known in
/// advance, so it gets a typical outline.
fn column_outlines(scene: MapScene) -> Vec<Rect> {
    let (layout, count) = (&scene.projection.layout, scene.projection.column_count());
    let outline = |column: usize| {
        let across = (column as f32 + 0.5) / count as f32;
        let half_height = match scene.kind() {
            MapKind::Cloud => 0.3 * (1.0 - (2.0 * across - 1.0).abs() / 0.55).clamp(0.0, 0.8),
            _ => 0.0,
        };
        Rect {
            left: column as f32 / count as f32,
            top: layout.axis - half_height,
            right: (column + 1) as f32 / count as f32,
            bottom: layout.axis + half_height,
        }
    };
    let mut outlines: Vec<Rect> = (0..count).map(outline).collect();
    for node in scene.background() {
        let column = &mut outlines[scene.projection.column(node.position)];
        column.top = column.top.min(node.place.y - 0.7 * layout.cell[1]);
        column.bottom = column.bottom.max(node.place.y + 0.7 * layout.cell[1]);
    }
    outlines
}
