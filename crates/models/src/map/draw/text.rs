//! Draws text at a point of the map.

use lastpeg_drawing::geometry::Point;
use maud::{Markup, html};

use crate::map::Viewport;

pub fn text(class: &str, at: Point, anchor: &str, words: &str) -> Markup {
    let (x, y) = at.rounded();
    html! { text class=(class) x=(x) y=(y) text-anchor=(anchor) { (words) } }
}

/// Draws centred text, shifted as little as is needed to keep it within the map.
pub fn centred(viewport: &Viewport, class: &str, at: Point, words: &str) -> Markup {
    let (size, half) = (
        viewport.size,
        0.3 * viewport.size.em * words.chars().count() as f32,
    );
    let at = Point {
        x: at.x.min(size.width - half).max(half),
        y: at.y.min(size.height - 1.5 * size.em).max(size.em),
    };
    text(class, at, "middle", words)
}
