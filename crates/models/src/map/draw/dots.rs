//! Paints a map that has a dot for every position. Forward dots are round, and backward ones square.

use lastpeg_kernel::Packed;
use lastpeg_theory::{PerSide, Side};

use super::bitmap::{Bitmap, Palette, Stamp, mix};
use crate::map::{DotStyle, MapScene, Viewport};

/// The opacities, out of 255, of an earlier iteration's dot, a frontier's halo and a waiting node's ring.
const EARLIER: u8 = 105;
const HALO: u8 = 80;
const WAITING: u8 = 140;

pub fn paint_dots(bitmap: &mut Bitmap, scene: MapScene, viewport: &Viewport, palette: Palette) {
    let radius = viewport.radius(scene) * bitmap.scale;
    // Tiny dots with gaps between them look pale, so tiny expanded dots are enlarged until they touch.
    let bold = radius.max((1.3 * radius).min(1.9 * bitmap.scale));
    let solid = PerSide {
        forward: Stamp::disc(bold),
        backward: Stamp::square(0.86 * bold),
    };
    let (small, halo) = (Stamp::disc(0.8 * radius), Stamp::disc(1.75 * radius));
    let ring = Stamp::ring(0.9 * radius, 0.36 * radius);
    let centre = |position: Packed| {
        let point = viewport.point(scene.projection.place(position));
        [point.x, point.y]
    };
    let faded = |side: Side, opacity| mix(palette.paper, palette.sides[side], opacity);
    let statuses = scene.explored.statuses();

    bitmap.clear(palette.paper);
    for (&position, status) in &statuses {
        if let Some(side) = status.on_frontier {
            bitmap.paint(&halo, centre(position), faded(side, HALO));
        }
    }
    for node in scene.background() {
        if !statuses.contains_key(&node.position) {
            let point = viewport.point(node.place);
            bitmap.paint(&small, [point.x, point.y], palette.not_expanded);
        }
    }
    for (&position, &status) in &statuses {
        let centre = centre(position);
        match scene.style(status) {
            DotStyle::NotExpanded => {}
            DotStyle::Earlier(side) => bitmap.paint(&solid[side], centre, faded(side, EARLIER)),
            DotStyle::Expanded(side) => bitmap.paint(&solid[side], centre, palette.sides[side]),
            DotStyle::Repeated => bitmap.paint(&solid.forward, centre, palette.repeated),
        }
        if let Some(side) = status.waiting_for.filter(|_| !status.is_current) {
            bitmap.paint(&ring, centre, faded(side, WAITING));
        }
    }
}
